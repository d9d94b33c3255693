// Solves a whole game against the clock.

import type { GameKind, Setup } from "stonegames";
import * as library from "stonegames";
import { LOOKS } from "../looks.ts";
import { count, number } from "../words.ts";
import { readSetup } from "./read.ts";
import { limits, randomSetup, sizeOf } from "./setups.ts";

export interface Solution {
  kind: GameKind;
  margin: bigint;
  /** What was solved, so that a misunderstanding shows. */
  input: string;
  milliseconds: number;
  runs: number;
}

const ROW_SOLVERS = {
  ends: library.endsMargin,
  ii: library.iiMargin,
  iii: library.iiiMargin,
  v: library.vScore,
  vii: library.viiMargin,
  viii: library.viiiMargin,
  ix: library.ixWinner,
  ring: library.ringMargin,
};

function margin(setup: Setup): bigint {
  if (setup.kind === "guess") return -library.guessCost(setup.low, setup.high);
  if (setup.kind === "iv") return BigInt(library.ivWinner(setup.pile));
  if (setup.kind === "vi") return library.viMargin(setup.alice, setup.bob);
  return BigInt(ROW_SOLVERS[setup.kind](setup.stones));
}

function describe(setup: Setup): string {
  if (setup.kind === "guess")
    return `The numbers from ${number(setup.low)} to ${number(setup.high)}`;
  const size = count(sizeOf(setup), "stones");
  if (setup.kind === "iv") return `A pile of ${size}`;
  const start = (values: Int32Array) =>
    values.slice(0, 8).join(" ") + (values.length > 8 ? " …" : "");
  if (setup.kind === "vi") return `${size}: ${start(setup.alice)} and ${start(setup.bob)}`;
  return setup.stones.length > 0 ? `${size}: ${start(setup.stones)}` : size;
}

/** The browser optimises only code that has run for a while, and never a call that is under way. */
function warmUp(kind: GameKind, size: bigint): void {
  const small = randomSetup(kind, size / 100n + 1n);
  for (const deadline = performance.now() + 60; performance.now() < deadline; ) margin(small);
}

/** A quick solve is repeated, as the browser's clock is coarse and its first runs are slow. */
function solve(setup: Setup): Solution {
  warmUp(setup.kind, sizeOf(setup));
  const times: number[] = [];
  const deadline = performance.now() + 300;
  let result: bigint;
  do {
    const start = performance.now();
    result = margin(setup);
    times.push(performance.now() - start);
  } while (times.length < 20 && performance.now() < deadline);
  const timing = { milliseconds: Math.min(...times), runs: times.length };
  return { kind: setup.kind, margin: result, input: describe(setup), ...timing };
}

export function solvePasted(kind: GameKind, text: string): Solution {
  return solve(readSetup(kind, text, limits(kind)));
}

export function solveGenerated(kind: GameKind, size: bigint): Solution {
  return solve(randomSetup(kind, size, [LOOKS[kind].values[0] < 0 ? -100 : 1, 100]));
}
