// Exact solvers for turn-taking minimax games. Names follow the C calls, in camel case.

import { staticText, wasm } from "./native.js";

export type { Integer, Integers } from "./arguments.js";
export * from "./bisect.js";
export type { DefinitionOptions, Moves, Step } from "./definition.js";
export type {
  Facts,
  GameInfo,
  Label,
  Layout,
  Level,
  Measure,
  Parameter,
  Player,
  RulesWord,
  Shape,
} from "./facts.js";
export { LABELS, LEVELS } from "./facts.js";
export * from "./game.js";
export * from "./generated/constants.js";
export type { GameKind } from "./generated/names.js";
export { type ErrorCode, type Progress, StonegamesError } from "./native.js";
export type { Effect, Grade, Piece } from "./pieces.js";
export * from "./plan.js";
export type { Range, Scores, TreeNode } from "./results.js";
export { type AnyRules, GAMES, gameInfo, Rules } from "./rules.js";
export { bestMoveBatch, lossText, resultText, solve, solveBatch } from "./solve.js";
export * from "./solvers.js";
export * from "./table.js";

/** The library's version. */
export const VERSION: string = staticText(wasm.stonegames_version());

/** The size of the library's memory in bytes. It grows as needed, is reused, and never shrinks. */
export function memoryBytes(): number {
  return wasm.memory.buffer.byteLength;
}
