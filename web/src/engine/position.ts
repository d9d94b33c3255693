// Asks the library for all that the page draws of one position.

import {
  type Game,
  LEFT,
  type MoveKind,
  type Player,
  type Range,
  type Scores,
  type Setup,
  StonegamesError,
} from "stonegames";
import { abs, count, number } from "../words.ts";

/** A legal move, and what would come of it. */
export interface Option {
  move: bigint;
  label: string;
  /** The final margin under perfect play after it. */
  margin: bigint;
  loss: bigint;
  /** The stone that stands for it on the board, if one does. */
  anchor?: number;
  /** The stones that it removes. */
  removes: number[];
}

export interface Position {
  turn: Player;
  /** Null once the game is over. */
  moveKind: MoveKind | null;
  scores: Scores;
  margin: bigint;
  options: Option[];
  /** The values of the remaining stones, by index. Null is a sum past 32 bits. */
  stones: Map<number, number | null>;
  pile?: bigint;
  range?: Range;
  /** The numbers to draw in the guessing game. A wide range is sampled. */
  numbers: bigint[];
}

const MOST_NUMBERS = 100n;
const SAMPLES = 11n;

function span(low: bigint, high: bigint): bigint[] {
  return Array.from({ length: Number(high - low + 1n) }, (_, i) => low + BigInt(i));
}

function remaining(game: Game, setup: Setup): Position["stones"] {
  if (setup.kind === "guess" || setup.kind === "iv") return new Map();
  try {
    return new Map(game.stones().map((stone) => [Number(stone.index), stone.firstValue]));
  } catch (error) {
    if (!(error instanceof StonegamesError && error.code === "OVERFLOW" && "stones" in setup))
      throw error;
    const { low, high } = game.range();
    return new Map(
      span(low, high).map((i) => [Number(i), i === low ? null : setup.stones[Number(i)]]),
    );
  }
}

function describe(game: Game, setup: Setup, move: bigint): Pick<Option, "label" | "anchor"> {
  const stones = remaining(game, setup);
  const indices = [...stones.keys()];
  const side = move === LEFT ? "left" : "right";
  const value = (index: number) =>
    setup.kind === "vi"
      ? `${number(setup.alice[index])} and ${number(setup.bob[index])}`
      : number(stones.get(index) ?? 0);
  switch (game.moveKind()) {
    case "guess":
      return { label: `Guess ${number(move)}` };
    case "answer":
      return { label: `Say ${["lower", "higher", "correct"][Number(move)]}` };
    case "side": {
      const anchor = indices[move === LEFT ? 0 : indices.length - 1];
      return { label: `Take the ${value(anchor)} on the ${side}`, anchor };
    }
    case "stone":
      return {
        label: `Take stone ${move + 1n}, worth ${value(Number(move))}`,
        anchor: Number(move),
      };
    case "count":
      return { label: `Take ${count(move, "stones")}`, anchor: indices[Number(move) - 1] };
    case "split":
      return { label: `Split after ${count(move, "stones")}`, anchor: indices[Number(move) - 1] };
    case "keep":
      return { label: `Keep the ${side} part` };
  }
}

/** `before` is the game's margin, which is dear to work out again for each move. */
export function option(game: Game, setup: Setup, move: bigint, before: bigint): Option {
  const margin = game.moveMargin(move);
  game.play(move);
  const kept = remaining(game, setup);
  game.undo();
  const removes = [...remaining(game, setup).keys()].filter((index) => !kept.has(index));
  return { move, margin, loss: abs(margin - before), removes, ...describe(game, setup, move) };
}

function numbersToDraw(game: Game, start: Range): bigint[] {
  const { low, high } = game.range();
  if (start.high - start.low < MOST_NUMBERS) return span(start.low, start.high);
  if (high - low < MOST_NUMBERS) return span(low, high);
  const samples = span(0n, SAMPLES - 1n).map((i) => low + ((high - low) * i) / (SAMPLES - 1n));
  const marked = game.moveKind() === "guess" ? game.bestMove() : game.lastMove();
  return [...new Set([...samples, marked ?? low])].sort((a, b) => Number(a - b));
}

export function position(game: Game, setup: Setup): Position {
  const moveKind = game.isOver() ? null : game.moveKind();
  const margin = game.margin();
  const range = setup.kind === "guess" ? game.range() : undefined;
  const numbers = setup.kind === "guess" ? numbersToDraw(game, setup) : [];
  const moves =
    range && moveKind === "guess"
      ? numbers.filter((guess) => range.low <= guess && guess <= range.high)
      : [...game.legalMoves()];
  return {
    turn: game.turn(),
    moveKind,
    scores: game.scores(),
    margin,
    options: moves.map((move) => option(game, setup, move, margin)),
    stones: remaining(game, setup),
    pile: setup.kind === "iv" ? game.pile() : undefined,
    range,
    numbers,
  };
}
