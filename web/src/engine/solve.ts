// Solves a whole game against the clock.

import { Game, type GameInfo, type RulesWord, resultText, solve } from "stonegames";
import type { Note } from "../note.ts";
import { count, number, typeset } from "../words.ts";
import { anySeed, describe, type Start, sizeOf, totalsOf, using } from "./games.ts";
import { type Pasted, read } from "./reader.ts";
import { infoOf } from "./rules.ts";

export interface Solution {
  /** Each game's `input` is what was solved, so that a misunderstanding shows. */
  games: { outcome: string; totals?: string; input: string }[];
  notes: Note[];
  milliseconds: number;
  runs: number;
}

const MOST_STONES = 10n ** 7n;
const MOST_GAMES = 1000;
const MOST_RUNS = 20;
/** Totals take playing the game out, which is slower than solving it. */
const MOST_STONES_PLAYED = 10_000n;

/** The largest game that the page solves. */
export function mostSolved(word: RulesWord): bigint {
  const { shape, maxSize } = infoOf(word);
  return shape === "range" || maxSize < MOST_STONES ? maxSize : MOST_STONES;
}

function totals(start: Start): string | undefined {
  if (start.game.measure !== "lead" || sizeOf(start) > MOST_STONES_PLAYED) return undefined;
  return using(Game.new(start.game.word, start.numbers), totalsOf);
}

function dealt({ shape, word }: GameInfo, size: bigint): BigInt64Array {
  // A range has nothing to deal, and may be wider than a deal can be.
  if (shape === "range") return BigInt64Array.of(1n, size);
  return using(Game.deal(word, size, anySeed()), (deal) => deal.setupNumbers());
}

/** The browser optimises only code that has run for a while, and never a call that is under way. */
function warmUp(game: GameInfo, size: bigint): void {
  if (size < 100n) return;
  const numbers = dealt(game, size / 100n + 1n);
  for (const end = performance.now() + 60; performance.now() < end; ) solve(game.word, numbers);
}

/** A quick solve is repeated, as the browser's clock is coarse and its first runs are slow. */
function timed(game: GameInfo, setups: BigInt64Array[], notes: Note[]): Solution {
  warmUp(game, sizeOf({ game, numbers: setups[0] }));
  const times: number[] = [];
  const deadline = performance.now() + 300;
  let margins: bigint[];
  do {
    const began = performance.now();
    margins = setups.map((numbers) => solve(game.word, numbers));
    times.push(performance.now() - began);
  } while (times.length < MOST_RUNS && performance.now() < deadline);
  const games = setups.map((numbers, index) => ({
    outcome: typeset(resultText(game.word, margins[index])),
    totals: totals({ game, numbers }),
    input: describe({ game, numbers }),
  }));
  return { games, notes, milliseconds: Math.min(...times), runs: times.length };
}

export async function solvePasted(word: RulesWord, pasted: Pasted): Promise<Solution> {
  const game = infoOf(word);
  const { setups, notes } = await read(game, mostSolved(word), pasted);
  if (setups.length > MOST_GAMES) {
    const text = `these are the first ${number(MOST_GAMES)} of ${count(setups.length, "games")}`;
    notes.push({ text, readings: [] });
  }
  return timed(game, setups.slice(0, MOST_GAMES), notes);
}

export function solveGenerated(word: RulesWord, size: bigint): Solution {
  const game = infoOf(word);
  return timed(game, [dealt(game, size)], []);
}
