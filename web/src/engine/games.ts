// What the worker's parts share in handling the library's games.

import { type Game, type GameInfo, StonegamesError } from "stonegames";
import { formOf } from "../presentation.ts";
import { count, number } from "../words.ts";

/** A game's set-up, as the library takes it. */
export interface Start {
  game: GameInfo;
  numbers: BigInt64Array;
}

/** How many stones or heaps there are, or numbers in the range. */
export function sizeOf({ game: { shape }, numbers }: Start): bigint {
  if (shape === "range") return numbers[1] - numbers[0] + 1n;
  if (shape === "pile") return numbers[0];
  return BigInt(shape === "values" ? numbers.length / 2 : numbers.length);
}

/** A set-up in a few words, so that a misunderstanding shows. */
export function describe(start: Start): string {
  const { game, numbers } = start;
  if (game.shape === "range")
    return `The numbers from ${number(numbers[0])} to ${number(numbers[1])}`;
  const size = count(sizeOf(start), formOf(game).unit);
  if (game.shape === "pile") return `A pile of ${size}`;
  const half = numbers.length / 2;
  const rows =
    game.shape === "values" ? [numbers.subarray(0, half), numbers.subarray(half)] : [numbers];
  const opening = (row: BigInt64Array) => row.slice(0, 8).join(" ") + (row.length > 8 ? " …" : "");
  return numbers.length > 0 ? `${size}: ${rows.map(opening).join(" and ")}` : size;
}

export function using<T>(game: Game, work: (game: Game) => T): T {
  try {
    return work(game);
  } finally {
    game.free();
  }
}

export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof StonegamesError) return undefined;
    throw error;
  }
}

/** Null also where the game has no table, or one past the library's limit. */
export const cellOf = (game: Game): number | null => unlessRefused(() => game.cell()) ?? null;

/** What each player scores under perfect play from here, which is what some judges ask for. */
export function totalsOf(game: Game): string | undefined {
  const { measure, players } = game.facts();
  if (measure !== "lead") return undefined;
  const { first, second } = using(game.clone(), (rest) => {
    while (!rest.isOver()) rest.play(rest.bestMove());
    return rest.scores();
  });
  return `${players.first} scores ${number(first)}, and ${players.second} ${number(second)}`;
}

export const anySeed = (): bigint => crypto.getRandomValues(new BigUint64Array(1))[0];
