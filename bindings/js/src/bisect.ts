// Bisects on a history with merges, prices and flaky tests.

import {
  checkArray,
  checkOptions,
  choice,
  float,
  floats,
  type Integer,
  type Integers,
  int64,
  int64s,
  integer,
  sizes,
  struct,
} from "./arguments.js";
import { BISECT_STATES, OUTCOMES } from "./generated/names.js";
import { Handle } from "./handle.js";
import { call, type Placed } from "./native.js";
import { getFloat, getInt32, getInt64, getSize, Output, optional } from "./results.js";

export type Outcome = (typeof OUTCOMES)[number];
/** "hidden" means that skips hide the culprit among the suspects, or that the search gave up. */
export type BisectState = (typeof BISECT_STATES)[number];

export interface BisectOptions {
  /** The chance that a bad commit passes. */
  missRate?: number;
  /** How sure to be of the culprit when tests are flaky: 0.99 by default. */
  confidence?: number;
  /** How likely each commit is to be the culprit, in any unit. */
  weights?: ArrayLike<number>;
  /** Whether bad and good commits each fail at an unknown rate, which the search learns. */
  learnRates?: boolean;
}

/** How often the test fails on a bad commit, and on a good one. */
export interface FailRates {
  bad: number;
  good: number;
}

export interface Suspect {
  commit: bigint;
  chance: number;
}

/** The parents end to end, and where each commit's start. */
function flatten(parents: readonly Integers[]): Placed[] {
  checkArray(parents, "parents");
  const [flat, offsets]: Integer[][] = [[], [0]];
  for (let commit = 0; commit < parents.length; commit++) {
    const own = parents[commit];
    checkArray(own, `parents[${commit}]`);
    for (let i = 0; i < own.length; i++) {
      flat.push(integer(own[i], `parents[${commit}][${i}]`, 0, 2 ** 32 - 1));
    }
    offsets.push(flat.length);
  }
  return [sizes(flat, "parents"), sizes(offsets, "offsets")];
}

function start(parents: readonly Integers[], prices: Integers, options: BisectOptions): number {
  checkOptions(options, ["missRate", "confidence", "weights", "learnRates"]);
  const { missRate = 0, confidence = 0.99, weights = [], learnRates = false } = options;
  if (typeof learnRates !== "boolean") throw new TypeError("learnRates must be true or false");
  const fields = struct(40, {
    8: { double: float(missRate, "missRate") },
    // C would take 0 for the default, and refuses NaN.
    16: { double: float(confidence, "confidence") || Number.NaN },
    24: floats(weights, "weights"),
    32: Number(learnRates),
  });
  return getSize("bisect_new", ...flatten(parents), int64s(prices, "prices"), fields);
}

/** Only this module may hand a pointer to the constructor. */
class Clone {
  constructor(readonly pointer: number) {}
}

/**
 * Finds the first bad commit at a low total price. Commit i has the parents `parents[i]`, each below
 * i, and costs `prices[i]` to test. The last commit is known to be bad. Good parents are left out.
 */
export class Bisect extends Handle {
  constructor(parents: readonly Integers[], prices: Integers, options: BisectOptions = {}) {
    super("bisect", parents instanceof Clone ? parents.pointer : start(parents, prices, options));
  }

  /** An independent copy, with every outcome so far. */
  clone(): Bisect {
    return new Bisect(new Clone(getSize("bisect_clone", this.pointer)) as never, []);
  }

  /** The commit to test, or null when the search has ended. */
  next(): bigint | null {
    return optional(getInt64("bisect_next", this.pointer));
  }

  /** Once skips hide the culprit, a commit outside the suspects that would tell some apart. */
  tiebreaker(): bigint | null {
    return optional(getInt64("bisect_tiebreaker", this.pointer));
  }

  /** Takes the result of a test of any commit. */
  record(commit: Integer, outcome: Outcome): void {
    const result = choice(outcome, "outcome", OUTCOMES);
    call("bisect_record", this.pointer, int64(commit, "commit"), result);
  }

  setPrice(commit: Integer, price: Integer): void {
    call("bisect_set_price", this.pointer, int64(commit, "commit"), int64(price, "price"));
  }

  setPrices(prices: Integers): void {
    call("bisect_set_prices", this.pointer, int64s(prices, "prices"));
  }

  state(): BisectState {
    return BISECT_STATES[getInt32("bisect_state", this.pointer)];
  }

  /** Whether the search ended because the test does not seem to depend on the commit. */
  hasGivenUp(): boolean {
    return getInt32("bisect_has_given_up", this.pointer) !== 0;
  }

  /** The rates as learnt so far, or else those that the miss rate gives. */
  failRates(): FailRates {
    const bad = new Output(Float64Array);
    const good = getFloat("bisect_fail_rates", this.pointer, bad);
    return { bad: bad.values[0], good };
  }

  /** The likeliest culprit. */
  culprit(): Suspect {
    const commit = new Output(BigInt64Array);
    const chance = getFloat("bisect_culprit", this.pointer, commit);
    return { commit: commit.values[0], chance };
  }

  /** The commits that may be the culprit, likeliest first. */
  suspects(): Suspect[] {
    const length = getSize("bisect_suspects_len", this.pointer);
    const [commits, chances] = [
      new Output(BigInt64Array, length),
      new Output(Float64Array, length),
    ];
    call("bisect_suspects", this.pointer, commits, chances);
    return Array.from(commits.values, (commit, i) => ({ commit, chance: chances.values[i] }));
  }

  /** An estimate of what is still to pay. */
  expectedCost(): number {
    return getFloat("bisect_expected_cost", this.pointer);
  }

  /** The chance that a test of this commit fails. */
  failChance(commit: Integer): number {
    return getFloat("bisect_fail_chance", this.pointer, int64(commit, "commit"));
  }

  /** Whether `next` and `expectedCost` come from an exact plan. */
  isExact(): boolean {
    return getInt32("bisect_is_exact", this.pointer) !== 0;
  }
}
