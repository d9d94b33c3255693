// Hands the library a game that is defined by JavaScript functions.

import {
  checkArray,
  checkOptions,
  choice,
  type Integer,
  type Integers,
  int64,
  integer,
  isInt32,
  struct,
  uint64,
  utf8,
} from "./arguments.js";
import { MEASURES, STEP_AGAIN, STEP_SPLITS } from "./generated/names.js";
import { type Callbacks, register, StonegamesError, unregister, wasm } from "./native.js";
import { getSize } from "./results.js";

/** One move from a position. */
export interface Step {
  /** Where the move leads. */
  position: Integer;
  /** Your number for the move, from 0. By default it is the move's place in the list. */
  move?: Integer;
  /** What the mover scores. */
  gain?: Integer;
  /** Whether the same player moves next. */
  again?: boolean;
  /** A second position that the move leaves, which is played beside the first. */
  beside?: Integer;
}

/**
 * Lists the moves from a position, and must give the same ones every time. A move may be just the
 * position that it leads to. With no moves, the game is over.
 */
export type Moves<Position> = (position: Position) => Iterable<Step | Integer>;

export interface DefinitionOptions<Position = number> {
  /** The game's title, which its saved games hold too. It has at most 64 bytes. */
  name?: string;
  /** With "win", the default, a player who cannot move loses. With "lead", the higher score wins. */
  measure?: "win" | "lead";
  /** In a game that is won, whether a player who cannot move wins instead. */
  lastMoveLoses?: boolean;
  /** The most moves that any position has. The default is 4,096. */
  maxMoves?: Integer;
  /** A promise that every position is below this, which lets an array replace the hash table. */
  positions?: Integer;
  /** The most bytes that solving may take. The default is `DEFAULT_MEMORY_LIMIT`. */
  memoryLimit?: Integer;
  /** Whether your functions get positions as bigints, which they must if any is past 2^53. */
  bigints?: boolean;
  /** A move as a phrase that starts with its verb, such as "knock down pins 3 and 4". */
  word?: (position: Position, move: number) => string;
  /** A set-up that depends only on `size` and `seed`. A size of 0 asks for the usual one. */
  deal?: (size: number, seed: bigint) => Integers;
}

type Options = DefinitionOptions<never>;

const OPTIONS: (keyof Options)[] = [
  "name",
  "measure",
  "lastMoveLoses",
  "maxMoves",
  "positions",
  "memoryLimit",
  "bigints",
  "word",
  "deal",
];
const STEP_FIELDS: (keyof Step)[] = ["position", "move", "gain", "again", "beside"];
const USUAL_MAX_MOVES = 4096;
const DEFINITION_BYTES = 56;
const STEP_WORDS = 8;

/** The library's memory. Growing it empties this view, and `writeStep` then makes another. */
let words = new Int32Array(0);

function writeInt64(at: number, value: Integer): void {
  if (isInt32(value)) {
    words[at] = value;
    words[at + 1] = value >> 31;
  } else new DataView(words.buffer).setBigInt64(4 * at, BigInt(value), true);
}

const checked = (value: unknown, name: string): Integer =>
  isInt32(value) ? value : int64(value, name);

/** Writes a `stonegames_step` at a word of the memory. */
function writeStep(at: number, step: Step, index: number, isScored: boolean): void {
  for (const key in step) choice(key, "a field of a move", STEP_FIELDS);
  const { position, move = index, gain = 0, again, beside } = step;
  if (!isScored && gain) throw new TypeError('a gain needs the option measure: "lead"');
  if (words.length === 0) words = new Int32Array(wasm.memory.buffer);
  writeInt64(at, checked(position, "position"));
  writeInt64(at + 2, checked(beside ?? 0, "beside"));
  writeInt64(at + 4, checked(gain, "gain"));
  words[at + 6] = isInt32(move) ? move : Number(integer(move, "move", 0, 2 ** 31 - 1));
  words[at + 7] = (again ? STEP_AGAIN : 0) | (beside === undefined ? 0 : STEP_SPLITS);
}

function narrowed(position: bigint): number {
  if (position <= Number.MAX_SAFE_INTEGER) return Number(position);
  throw new RangeError(`position ${position} is past 2^53: define the game with bigints: true`);
}

function callbacks(moves: Moves<never>, { measure, bigints, word, deal }: Options): Callbacks {
  const asGiven = (position: bigint) => (bigints ? position : narrowed(position)) as never;
  return {
    moves(position, steps, room) {
      const listed = moves(asGiven(position));
      if (typeof listed?.[Symbol.iterator] !== "function") {
        throw new TypeError(`the moves from position ${position} must be a generator or an array`);
      }
      let count = 0;
      for (const step of listed) {
        if (count === room) {
          const limit = `position ${position} has more moves than maxMoves, which is ${room}`;
          throw new StonegamesError("TOO_MANY_MOVES", { limit, position });
        }
        try {
          const whole = typeof step === "object" && step !== null ? step : { position: step };
          writeStep(steps / 4 + STEP_WORDS * count, whole, count, measure === "lead");
        } catch (error) {
          if (error instanceof Error) error.message += ` (move ${count} of position ${position})`;
          throw error;
        }
        count++;
      }
      return BigInt(count);
    },
    word(position, move, start, room) {
      const phrase = word?.(asGiven(position), move);
      if (typeof phrase !== "string") {
        throw new TypeError(`word must give a string for move ${move} of position ${position}`);
      }
      const text = new Uint8Array(wasm.memory.buffer, start, room);
      text[new TextEncoder().encodeInto(phrase, text.subarray(0, room - 1)).written] = 0;
      return 0;
    },
    deal(size, seed, start, room) {
      const dealt = deal?.(size, seed) as Integers;
      checkArray(dealt, "a deal");
      const positions = Array.from(dealt, (position, i) => int64(position, `a deal[${i}]`));
      if (positions.length <= room)
        new BigInt64Array(wasm.memory.buffer, start, room).set(positions);
      return BigInt(positions.length);
    },
  };
}

/** A new handle on the rules. The library says when their functions can be forgotten. */
export function define(moves: Moves<never>, options: Options): number {
  checkOptions(options, OPTIONS);
  const { name = "unnamed", measure = "win", maxMoves = USUAL_MAX_MOVES, word, deal } = options;
  for (const [key, value] of Object.entries({ moves, word, deal })) {
    const isLeftOut = value === undefined && key !== "moves";
    if (!isLeftOut && typeof value !== "function") throw new TypeError(`${key} must be a function`);
  }
  choice(measure, "measure", ["win", "lead"]);
  const context = register(callbacks(moves, options));
  try {
    const definition = struct(DEFINITION_BYTES, {
      4: { place: (allocate) => utf8(name, "name", "\0").place(allocate).slice(0, 1) },
      8: MEASURES.indexOf(measure),
      12: Number(integer(maxMoves, "maxMoves", 1, 2 ** 31 - 1)),
      16: wasm.moves_pointer(),
      20: context,
      24: uint64(options.positions ?? 0, "positions"),
      32: uint64(options.memoryLimit ?? 0, "memoryLimit"),
      40: word ? wasm.word_pointer() : 0,
      44: deal ? wasm.deal_pointer() : 0,
      48: wasm.forget_pointer(),
      52: options.lastMoveLoses ? 1 : 0,
    });
    return getSize("rules_define", definition);
  } catch (error) {
    unregister(context);
    throw error;
  }
}
