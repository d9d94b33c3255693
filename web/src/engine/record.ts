// A played game with its moves graded. The page holds it, so the worker keeps no state.

import { Game, type GameKind, type MoveKind, type Player, type Setup } from "stonegames";
import { count, largest, number } from "../words.ts";
import { type Option, option, type Position, position } from "./position.ts";
import { readNumber, readSetup } from "./read.ts";
import { limits, randomSetup, sizeOf } from "./setups.ts";

export interface Step extends Option {
  player: Player;
  moveKind: MoveKind;
  /** The label of an optimal move. */
  best: string;
}

export interface GameRecord {
  /** The library's save, with every step. */
  saved: string;
  setup: Setup;
  /** The margin before the first move. */
  opening: bigint;
  steps: Step[];
}

/** A record, and the position after `at` of its steps. The rest can be redone. */
export interface View {
  record: GameRecord;
  at: number;
  position: Position;
}

export type Level = "easy" | "medium" | "perfect";

/** How often the computer lets itself lose something. */
const SLIPS: Record<Level, number> = { easy: 0.9, medium: 0.35, perfect: 0 };
const MOST_MOVES = 1000;

function mostOnBoard(kind: GameKind): bigint {
  return kind === "guess" ? limits(kind).size : kind === "iv" ? 1000n : 100n;
}

function using<T>(game: Game, work: (game: Game) => T): T {
  try {
    return work(game);
  } finally {
    game.free();
  }
}

function replay<T>(record: GameRecord, at: number, work: (game: Game) => T): T {
  return using(Game.from(record.setup), (game) => {
    for (const { move } of record.steps.slice(0, at)) game.play(move);
    return work(game);
  });
}

/** Plays `moves` in place of the steps after `at`. */
function extend(record: GameRecord, at: number, moves: bigint[]): View {
  if (at + moves.length > MOST_MOVES) throw new Error(`the page shows at most ${MOST_MOVES} moves`);
  const { setup } = record;
  const steps = record.steps.slice(0, at);
  return replay(record, at, (game) => {
    for (const move of moves) {
      const before = steps.at(-1)?.margin ?? record.opening;
      const made = option(game, setup, move, before);
      const best = made.loss > 0n ? option(game, setup, game.bestMove(), before) : made;
      steps.push({ ...made, player: game.turn(), moveKind: game.moveKind(), best: best.label });
      game.play(move);
    }
    const longer = { ...record, saved: game.save(), steps };
    return { record: longer, at: steps.length, position: position(game, setup) };
  });
}

function start(setup: Setup, moves: bigint[] = []): View {
  const most = mostOnBoard(setup.kind);
  if (sizeOf(setup) > most) {
    throw new Error(
      `the board holds ${count(most, "stones")}, and this game has ${number(sizeOf(setup))}`,
    );
  }
  const opening = using(Game.from(setup), (game) => game.margin());
  return extend({ saved: "", setup, opening, steps: [] }, 0, moves);
}

export function goTo(record: GameRecord, at: number): View {
  const { length } = record.steps;
  if (at > length) throw new Error(`it asks for move ${at} of ${length}`);
  return { record, at, position: replay(record, at, (game) => position(game, record.setup)) };
}

export function load(saved: string, at?: number): View {
  const view = using(Game.load(saved), (game) => start(game.setup(), [...game.history()]));
  return at === undefined ? view : goTo(view.record, at);
}

/** Tries a few times for a game that `player` can win. */
export function deal(kind: GameKind, size: number, player: Player): View {
  for (let tries = 1; ; tries++) {
    const setup = randomSetup(kind, BigInt(size));
    const margin = using(Game.from(setup), (game) => game.margin());
    if (tries === 20 || (player === "first" ? margin > 0n : margin < 0n)) return start(setup);
  }
}

/** Takes a set-up for `kind`, or a saved game of any kind. */
export function paste(kind: GameKind, text: string): View {
  if (/^\s*stonegames\b/.test(text)) return load(text);
  return start(readSetup(kind, text, { ...limits(kind), size: mostOnBoard(kind) }));
}

/** A string is a typed guess. */
export function play({ record, at, position: { range } }: View, move: bigint | string): View {
  const made =
    typeof move === "string" && range ? readNumber(move, range.low, range.high) : BigInt(move);
  return extend(record, at, [made]);
}

/** The computer's move. A slip loses at most the largest number on the board. */
export function reply(view: View, level: Level): View {
  const { stones, range } = view.position;
  const sizes = [...stones.values()].map((value) => BigInt(value ?? 0));
  const maxLoss = Math.random() < SLIPS[level] ? largest([...sizes, range?.high ?? 2n]) : 0n;
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  return play(
    view,
    replay(view.record, view.at, (game) => game.moveWithin(maxLoss, seed)),
  );
}
