// The calls that solve a whole game at once. The C header has each one's contract.

import {
  both,
  bytes,
  type Input,
  type Integer,
  type Integers,
  int64,
  int64s,
  integer,
  range,
  row,
  sizes,
} from "./arguments.js";
import { MAX_GUESS_TREE_LEN } from "./generated/constants.js";
import { type Argument, blaming } from "./native.js";
import {
  getInt32,
  getInt64,
  getInt64s,
  getOutput,
  getScores,
  getSize,
  getTree,
  Output,
  type Scores,
  type TreeNode,
} from "./results.js";
import { batch, placing } from "./solve.js";

/** The final margin of Stone Game II: Alice's score minus Bob's, under perfect play. */
export const iiMargin = (stones: Integers): bigint =>
  placing("ii", stones, () => getInt64("ii_margin", row(stones)));
/** The final margin of Stone Game III. */
export const iiiMargin = (stones: Integers): bigint => getInt64("iii_margin", row(stones));
/** 1 if Alice wins Stone Game IV, and -1 if Bob does. */
export const ivWinner = (pile: Integer): number =>
  placing("iv", [pile], () => getInt32("iv_winner", int64(pile, "pile")));
/** The most that Alice can score in Stone Game V. */
export const vScore = (stones: Integers): bigint =>
  placing("v", stones, () => getInt64("v_score", row(stones)));
/** The final margin of Stone Game VIII. */
export const viiiMargin = (stones: Integers): bigint => getInt64("viii_margin", row(stones));
/** 1 if Alice wins Stone Game IX, and -1 if Bob does. */
export const ixWinner = (stones: Integers): number => getInt32("ix_winner", row(stones));
/** The final margin of the ring. */
export const ringMargin = (stones: Integers): bigint => getInt64("ring_margin", row(stones));

/** The final margin of the ring after each first stone that Alice could take. */
export function ringOpenings(stones: Integers): BigInt64Array {
  const ring = row(stones);
  return getInt64s(ring.length, "ring_openings", ring);
}

/** The least budget that always finds a number in `low..high`, both included. */
export function guessCost(low: Integer, high: Integer): bigint {
  return placing("guess", [low, high], () => getInt64("guess_cost", ...range(low, high)));
}

/** A first guess that achieves `guessCost`. */
export function guessMove(low: Integer, high: Integer): bigint {
  return placing("guess", [low, high], () => getInt64("guess_move", ...range(low, high)));
}

/** The cost of `1..n` for every n from 1 to `count`. */
export function guessCosts(count: Integer): BigInt64Array {
  return getInt64s(Number(integer(count, "count", 0, 2 ** 28 - 1)), "guess_costs");
}

/** The cost of each range `lows[i]..highs[i]`. */
export function guessCostBatch(lows: Integers, highs: Integers): BigInt64Array {
  const ranges = [int64s(lows, "lows"), int64s(highs, "highs")];
  return getInt64s(lows.length, "guess_cost_batch", ...ranges);
}

/** The whole strategy, with one node for each number. */
export function guessTree(low: Integer, high: Integer): TreeNode[] {
  const ends = range(low, high);
  const length = Number(ends[1] - ends[0] + 1n);
  // For a bad range, the library says what is wrong before it asks for room.
  return getTree(length > 0 && length <= MAX_GUESS_TREE_LEN ? length : 0, "guess_tree", ...ends);
}

/** Each move's loss. Guesses alternate with the answers `LOWER`, `HIGHER` and `CORRECT`. */
export function guessReview(low: Integer, high: Integer, moves: Integers): BigInt64Array {
  const ends = range(low, high);
  return review("guess", ends, ends, int64s(moves, "moves"));
}

/** The final margin of Stone Game VI, where stone i is worth `alice[i]` to her and `bob[i]` to him. */
export function viMargin(alice: Integers, bob: Integers): bigint {
  return getInt64("vi_margin", ...both(alice, bob));
}

/** 1 if Alice wins, 0 for a draw, and -1 if Bob wins. */
export function viWinner(alice: Integers, bob: Integers): number {
  return getInt32("vi_winner", ...both(alice, bob));
}

/** Both scores along `viLine`. */
export function viScores(alice: Integers, bob: Integers): Scores {
  return getScores("vi_scores", ...both(alice, bob));
}

/** The stones' indices in an optimal order of play. */
export function viLine(alice: Integers, bob: Integers): BigInt64Array {
  const values = both(alice, bob);
  return asMoves(getOutput(new Output(Uint32Array, alice.length), "vi_line", ...values));
}

/** What each pick cost its own player in margin. */
export function viReview(alice: Integers, bob: Integers, picks: Integers): BigInt64Array {
  return review("vi", both(alice, bob), [alice.length], sizes(picks, "picks"));
}

/** The margins of many games. Game i has the stones from `offsets[i]` up to `offsets[i + 1]`. */
export function viMarginBatch(alice: Integers, bob: Integers, offsets: Integers): BigInt64Array {
  return batch("vi_margin_batch", both(alice, bob), alice.length, offsets);
}

const [vii, ends] = (["vii", "ends"] as const).map((game) => ({
  margin: (stones: Integers): bigint => getInt64(`${game}_margin`, row(stones)),
  scores: (stones: Integers): Scores => getScores(`${game}_scores`, row(stones)),
  line(stones: Integers): BigInt64Array {
    const values = row(stones);
    return asMoves(getOutput(new Output(Uint8Array, values.length), `${game}_line`, values));
  },
  review: (stones: Integers, sides: Integers): BigInt64Array =>
    review(game, [row(stones)], [stones.length], bytes(sides, "sides")),
  marginBatch: (stones: Integers, offsets: Integers): BigInt64Array =>
    batch(`${game}_margin_batch`, [row(stones)], stones.length, offsets),
}));

/** The final margin of Stone Game VII: 6n for `[5, 3, 1, 4, 2]`. */
export const viiMargin = vii.margin;
/** Both scores along `viiLine`. */
export const viiScores = vii.scores;
/** An optimal game: `LEFT` or `RIGHT` for each stone. */
export const viiLine = vii.line;
/** What each move cost its own player in margin. */
export const viiReview = vii.review;
/** The margins of many games. Game i has the stones from `offsets[i]` up to `offsets[i + 1]`. */
export const viiMarginBatch = vii.marginBatch;

/** The final margin of the ends game: 3n for `[4, 5, 1, 3]`. */
export const endsMargin = ends.margin;
/** Both scores under perfect play. */
export const endsScores = ends.scores;
/** As `viiLine`. */
export const endsLine = ends.line;
/** As `viiReview`. */
export const endsReview = ends.review;
/** As `viiMarginBatch`. */
export const endsMarginBatch = ends.marginBatch;

/** A move is a bigint everywhere, so that `===` with `LEFT` or a best move means what it says. */
function asMoves(narrow: Uint8Array | Uint32Array): BigInt64Array {
  const halves = new Uint32Array(2 * narrow.length);
  for (let i = 0; i < narrow.length; i++) halves[2 * i] = narrow[i];
  return new BigInt64Array(halves.buffer);
}

/** `size` is what the game's `first_illegal` call needs to know of the set-up. */
function review(
  game: "guess" | "vi" | "vii" | "ends",
  setup: Argument[],
  size: Argument[],
  moves: Input,
): BigInt64Array {
  return blaming(
    () => getInt64s(moves.length, `${game}_review`, ...setup, moves),
    () => getSize(`${game}_first_illegal`, ...size, moves),
  );
}
