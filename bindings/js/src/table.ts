// Tables, explanations and play against a greedy opponent.

import { choice, type Integer, type Integers, int64s, integer } from "./arguments.js";
import { MAX_GREEDY_STONES, MAX_TABLE_CELLS } from "./generated/constants.js";
import { type GameKind, KINDS, LESSON_LEN } from "./generated/names.js";
import type { Argument } from "./native.js";
import {
  getInt32,
  getInt64,
  getInt64s,
  getLongText,
  getOutput,
  getSize,
  Output,
} from "./results.js";
import { type AnyRules, withRules } from "./rules.js";
import { placing, withSetup } from "./solve.js";

/** One move from a cell. `value` is `gain + sign *` the greatest of its `cells`, if it has any. */
export interface Term {
  gain: bigint;
  sign: bigint;
  cells: number[];
  value: bigint;
}

export interface TableShape {
  readonly rows: number;
  readonly columns: number;
}

export interface Table extends TableShape {
  /** Row by row. */
  readonly cells: BigInt64Array;
  /** The textbook calls cell 0 `dp[firstRow][firstColumn]`, or with one row `dp[firstColumn]`. */
  readonly firstRow: bigint;
  readonly firstColumn: bigint;
  /** Whether the cells below the diagonal stand for no position. */
  readonly isTriangle: boolean;
  /** What a cell is made from: each move from there, and the sum that it gives. */
  terms(cell: Integer): Term[];
}

function layoutOf(rules: AnyRules, numbers: Integers): Omit<Table, "cells" | "terms"> {
  const sizes = [new Output(Uint32Array), new Output(Uint32Array)];
  const firsts = [new Output(BigInt64Array), new Output(BigInt64Array)];
  const args = [int64s(numbers, "numbers"), ...sizes, ...firsts];
  const work = () => withRules(rules, (handle) => getInt32("rules_table_shape", handle, ...args));
  const limit = `a table has at most ${MAX_TABLE_CELLS} cells`;
  const isTriangle = placing(rules, numbers, work, [], limit) !== 0;
  const [rows, columns] = sizes.map(({ values }) => values[0]);
  const [firstRow, firstColumn] = firsts.map(({ values }) => values[0]);
  return { rows, columns, firstRow, firstColumn, isTriangle };
}

/** The size of a `table`, without filling it. */
export function tableShape(rules: AnyRules, numbers: Integers): TableShape {
  const { rows, columns } = layoutOf(rules, numbers);
  return { rows, columns };
}

/** A `table` as lines for people. One that is too large to read is only given its size. */
export function tableText(rules: AnyRules, numbers: Integers): string {
  return withSetup(rules, numbers, (...setup) =>
    getLongText(getSize("rules_table_text_len", ...setup), "rules_table_text", ...setup),
  );
}

/** The table that a textbook fills in. `explanation` says what its cells stand for. */
export function table(rules: AnyRules, numbers: Integers): Table {
  const shape = layoutOf(rules, numbers);
  const kept = Array.from(numbers);
  const size = shape.rows * shape.columns;
  const cells = withSetup(rules, kept, (...setup) => getInt64s(size, "rules_table", ...setup));
  const terms = (index: Integer) => {
    const cell = Number(integer(index, "cell", 0, cells.length - 1));
    const fields = withSetup(rules, kept, (...setup) => {
      const output = new Output(BigInt64Array, getSize("rules_table_terms_len", ...setup, cell), 5);
      // Handing over the cells would copy them all, for the sake of a few.
      return getOutput(output, "rules_table_terms", ...setup, int64s([], "cells"), cell);
    });
    return Array.from({ length: fields.length / 5 }, (_, i) => {
      const [gain, sign, ...both] = fields.subarray(5 * i, 5 * i + 4);
      const next = both.map(Number).filter((at) => at >= 0);
      const [greatest = 0n] = next.map((at) => cells[at]).sort((a, b) => Number(b - a));
      return { gain, sign, cells: next, value: gain + sign * greatest };
    });
  };
  return { ...shape, cells, terms };
}

/** The recurrence that fills the game's table, or what else decides this set-up. */
export function explanation(rules: AnyRules, numbers: Integers): string {
  const work = (...setup: Argument[]) => getLongText(LESSON_LEN, "rules_explanation", ...setup);
  return withSetup(rules, numbers, work);
}

/** The first player's best margin against the greedy level, in the ends game or on the ring. */
export function marginAgainstGreedy(kind: GameKind, numbers: Integers): bigint {
  const work = () =>
    getInt64("margin_against_greedy", choice(kind, "kind", KINDS), int64s(numbers, "numbers"));
  return placing(kind, numbers, work, [], `at most ${MAX_GREEDY_STONES} stones`);
}
