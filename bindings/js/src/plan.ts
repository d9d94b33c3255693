// Searches on a line, with your own prices.

import {
  bytes,
  checkOptions,
  choice,
  floats,
  type Integer,
  type Integers,
  int64s,
  range,
  struct,
} from "./arguments.js";
import { OBJECTIVES, SEARCH_KINDS } from "./generated/names.js";
import { Handle } from "./handle.js";
import { type Progress, withProgress } from "./native.js";
import {
  getFloat,
  getInt64,
  getSize,
  getTree,
  optional,
  type Range,
  type TreeNode,
} from "./results.js";

/** Whether a probe says lower, higher or found, or passes up to some point and fails from there. */
export type SearchKind = (typeof SEARCH_KINDS)[number];

/** All but `progress` are for pass/fail searches only. */
export interface PlanOptions {
  objective?: (typeof OBJECTIVES)[number];
  /** How likely each of the n + 1 answers is, in any unit. */
  weights?: ArrayLike<number>;
  /** What each probe costs when it fails. */
  failPrices?: Integers;
  /** True, or not 0, for each probe that cannot be made. */
  skip?: readonly boolean[] | Integers;
  progress?: Progress;
}

function solve(prices: Integers, kind: SearchKind, options: PlanOptions): number {
  checkOptions(options, ["objective", "weights", "failPrices", "skip", "progress"]);
  const { objective = "worst-case", weights = [], failPrices = [], skip = [], progress } = options;
  const flags = Array.isArray(skip) ? skip.map((flag) => (flag === !!flag ? +flag : flag)) : skip;
  return withProgress(progress, (callback, context) => {
    const fields = struct(40, {
      4: choice(objective, "objective", OBJECTIVES),
      8: floats(weights, "weights"),
      16: int64s(failPrices, "failPrices"),
      24: bytes(flags, "skip"),
      32: callback,
      36: context,
    });
    return getSize(
      "plan_new",
      int64s(prices, "prices"),
      choice(kind, "kind", SEARCH_KINDS),
      fields,
    );
  });
}

/**
 * The cheapest search for every range of answers, where probe k costs `prices[k]`. Methods take the
 * range of answers that is still possible, by default all of them.
 */
export class Plan extends Handle {
  readonly #high: bigint;

  constructor(prices: Integers, kind: SearchKind, options: PlanOptions = {}) {
    super("plan", solve(prices, kind, options));
    this.#high = BigInt(kind === "three-way" ? prices.length - 1 : prices.length);
  }

  /** The least and the greatest answer. */
  range(): Range {
    return { low: 0n, high: this.#high };
  }

  /** The probe to make, or null once a pass/fail search has ended. */
  next(low?: Integer, high?: Integer): bigint | null {
    return optional(getInt64("plan_next", ...this.#arguments(low, high)));
  }

  /** The most that following the plan can still cost. */
  cost(low?: Integer, high?: Integer): bigint {
    return getInt64("plan_cost", ...this.#arguments(low, high));
  }

  /** What following the plan still costs on average. */
  expectedCost(low?: Integer, high?: Integer): number {
    return getFloat("plan_expected_cost", ...this.#arguments(low, high));
  }

  /** `cost` for plain halving. */
  halvingCost(low?: Integer, high?: Integer): bigint {
    return getInt64("plan_halving_cost", ...this.#arguments(low, high));
  }

  /** `expectedCost` for plain halving. */
  halvingExpectedCost(low?: Integer, high?: Integer): number {
    return getFloat("plan_halving_expected_cost", ...this.#arguments(low, high));
  }

  /** The whole plan. */
  tree(): TreeNode[] {
    return getTree(getSize("plan_tree_len", this.pointer), "plan_tree", this.pointer);
  }

  #arguments(low: Integer = 0, high: Integer = this.#high): Integer[] {
    return [this.pointer, ...range(low, high)];
  }
}

/** The least worst-case cost of a search. */
export function searchCost(prices: Integers, kind: SearchKind): bigint {
  return getInt64("search_cost", int64s(prices, "prices"), choice(kind, "kind", SEARCH_KINDS));
}
