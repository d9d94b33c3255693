// The guessing game's strategy, a few levels at a time, so that any range can be explored.

import { guessCost, guessMove, type Range } from "stonegames";

export interface Branch extends Range {
  guess: bigint;
  cost: bigint;
  lower?: Branch;
  higher?: Branch;
}

export function strategy({ low, high }: Range, levels: number): Branch {
  const guess = guessMove(low, high);
  const below = (range: Range) =>
    levels > 1 && range.low <= range.high ? strategy(range, levels - 1) : undefined;
  const [lower, higher] = [below({ low, high: guess - 1n }), below({ low: guess + 1n, high })];
  return { low, high, guess, cost: guessCost(low, high), lower, higher };
}
