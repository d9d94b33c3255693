// Solving any game by its rules, and saying why a set-up is refused.

import { type Integer, type Integers, int64, int64s, sizes } from "./arguments.js";
import { type Player, spokenTo } from "./facts.js";
import type { FunctionName } from "./generated/names.js";
import { type Argument, StonegamesError } from "./native.js";
import { getInt64, getInt64s, getText, Output } from "./results.js";
import { type AnyRules, withRules } from "./rules.js";

/**
 * Runs `work`. If it refuses this set-up or batch, the error says where, and names the limit. A call
 * that takes less than the game does has its `ownLimit`.
 */
export function placing<T>(
  rules: AnyRules,
  numbers: Integers,
  work: () => T,
  offsets: Integers = [],
  ownLimit = "",
): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof StonegamesError) || error.code === "OUT_OF_MEMORY") throw error;
    if (error.code === "BAD_OFFSETS" || error.code === "BAD_RULES") throw error;
    const places = [new Output(BigInt64Array), new Output(BigInt64Array)];
    const setup = [int64s(numbers, "numbers"), sizes(offsets, "offsets")];
    const fault = withRules(rules, (handle) =>
      getText("rules_setup_fault", handle, ...setup, ...places),
    );
    const limit = fault || (error.code === "TOO_LARGE" && !error.limit ? ownLimit : "");
    const [batchIndex, setupIndex] = places.map(({ values: [at] }) =>
      at < 0n ? undefined : Number(at),
    );
    throw limit ? new StonegamesError(error.code, { batchIndex, setupIndex, limit }) : error;
  }
}

/** Calls for one result for each game of a batch, whose `offsets` cut `length` items into games. */
export function batch(
  name: FunctionName,
  setup: Argument[],
  length: number,
  offsets: Integers,
): BigInt64Array {
  const cuts = sizes(offsets, "offsets");
  try {
    return getInt64s(Math.max(cuts.length - 1, 0), name, ...setup, cuts);
  } catch (error) {
    if (!(error instanceof StonegamesError) || error.code !== "BAD_OFFSETS") throw error;
    const game = new Output(BigInt64Array);
    const limit = getText("offsets_fault", length, cuts, game);
    throw new StonegamesError(error.code, { batchIndex: Number(game.values[0]), limit });
  }
}

/** Runs `work` on a set-up as the calls on rules take it. A refusal says where. */
export function withSetup<T>(
  rules: AnyRules,
  numbers: Integers,
  work: (...setup: Argument[]) => T,
  offsets?: Integers,
): T {
  const setup = int64s(numbers, "numbers");
  return placing(rules, numbers, () => withRules(rules, (handle) => work(handle, setup)), offsets);
}

/** The margin of a new game of any kind. Its `shape` says how `numbers` sets it up. */
export function solve(rules: AnyRules, numbers: Integers): bigint {
  return withSetup(rules, numbers, (...setup) => getInt64("rules_solve", ...setup));
}

/** `solve` for many games. Game i has the numbers from `offsets[i]` up to `offsets[i + 1]`. */
export function solveBatch(rules: AnyRules, numbers: Integers, offsets: Integers): BigInt64Array {
  const work = (...setup: Argument[]) => batch("rules_solve_batch", setup, numbers.length, offsets);
  return withSetup(rules, numbers, work, offsets);
}

/**
 * A best first move for each game of a batch, which is cut as for `solveBatch`. A game that has no
 * move gets -1n.
 */
export function bestMoveBatch(
  rules: AnyRules,
  numbers: Integers,
  offsets: Integers,
): BigInt64Array {
  const work = (...setup: Argument[]) =>
    batch("rules_best_move_batch", setup, numbers.length, offsets);
  return withSetup(rules, numbers, work, offsets);
}

/** How a game with this final margin ends. The player `you` is "You", and the other "I". */
export function resultText(rules: AnyRules, margin: Integer, you?: Player): string {
  const args = [int64(margin, "margin"), spokenTo(you)];
  return withRules(rules, (handle) => getText("rules_result_text", handle, ...args));
}

/** What a mistake with this loss does: "loses 4", or "loses the win". */
export function lossText(rules: AnyRules, loss: Integer): string {
  return withRules(rules, (handle) => getText("rules_loss_text", handle, int64(loss, "loss")));
}
