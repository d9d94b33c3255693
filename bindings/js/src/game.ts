// A game in progress.

import {
  both,
  bytes,
  choice,
  type Integer,
  type Integers,
  int64,
  integer,
  range,
  row,
} from "./arguments.js";
import type { FunctionName, GameKind } from "./generated/names.js";
import { Handle } from "./handle.js";
import { type Argument, blaming, call, StonegamesError, staticText, wasm } from "./native.js";
import {
  getInt32,
  getInt64,
  getInt64s,
  getOutput,
  getRange,
  getScores,
  getSize,
  Output,
  optional,
  type Range,
  type Scores,
} from "./results.js";

/** The side of a row with the lowest index. */
export const LEFT = 0n;
/** The side of a row with the highest index. */
export const RIGHT = 1n;
/** The answer that the number is lower than the guess. */
export const LOWER = 0n;
/** The answer that the number is higher than the guess. */
export const HIGHER = 1n;
/** The answer that the guess is right. */
export const CORRECT = 2n;

/** Alice, or the guesser, is first. */
export type Player = "first" | "second";

const MOVE_KINDS = ["guess", "answer", "side", "stone", "count", "split", "keep"] as const;
/** How to read a move's number. */
export type MoveKind = (typeof MOVE_KINDS)[number];

/** A stone that has not been taken. Its two values differ only in Stone Game VI. */
export interface Stone {
  index: bigint;
  firstValue: number;
  secondValue: number;
}

/** How a game starts. */
export type Setup<One = bigint, Many = Int32Array> =
  | { kind: "guess"; low: One; high: One }
  | { kind: "iv"; pile: One }
  | { kind: "vi"; alice: Many; bob: Many }
  | { kind: Exclude<GameKind, "guess" | "iv" | "vi">; stones: Many };

export interface GameInfo {
  readonly kind: GameKind;
  readonly title: string;
  /** Two sentences. */
  readonly rules: string;
}

function listGames(): GameInfo[] {
  const games: GameInfo[] = [];
  for (let i = 0; wasm.stonegames_kind_name(i) !== 0; i++) {
    const text = (field: string) => staticText(wasm[`stonegames_kind_${field}`](i));
    games.push({ kind: text("name") as GameKind, title: text("title"), rules: text("rules") });
  }
  return games;
}

/** Every game that the library plays. */
export const GAMES: readonly GameInfo[] = Object.freeze(listGames());
const KINDS = GAMES.map((game) => game.kind);

function setupArguments(setup: Setup<Integer, Integers>): Argument[] {
  choice(setup?.kind, "kind", KINDS);
  if (setup.kind === "guess") return range(setup.low, setup.high);
  if (setup.kind === "iv") return [int64(setup.pile, "pile")];
  return setup.kind === "vi" ? both(setup.alice, setup.bob) : [row(setup.stones)];
}

/** Only this module may hand a pointer to the constructor. */
const TRUSTED = Symbol();

/**
 * Any game, with a perfect opponent, hints, undo and review. A move is a bigint, which `moveKind`
 * says how to read. A margin is the first player's score minus the second's.
 */
export class Game extends Handle {
  private constructor(trust: symbol, name: FunctionName, ...args: Argument[]) {
    if (trust !== TRUSTED) throw new TypeError("start a game with Game.vii(stones) or the like");
    super("game", getSize(name, ...args));
  }

  /** Starts any game, from what `setup` returns. */
  static from(setup: Setup<Integer, Integers>): Game {
    const args = setupArguments(setup);
    return new Game(TRUSTED, `game_new_${setup.kind}`, ...args);
  }

  static guess = (low: Integer, high: Integer): Game => Game.from({ kind: "guess", low, high });
  static ends = (stones: Integers): Game => Game.from({ kind: "ends", stones });
  static ii = (stones: Integers): Game => Game.from({ kind: "ii", stones });
  static iii = (stones: Integers): Game => Game.from({ kind: "iii", stones });
  static iv = (pile: Integer): Game => Game.from({ kind: "iv", pile });
  static v = (stones: Integers): Game => Game.from({ kind: "v", stones });
  static vi = (alice: Integers, bob: Integers): Game => Game.from({ kind: "vi", alice, bob });
  static vii = (stones: Integers): Game => Game.from({ kind: "vii", stones });
  static viii = (stones: Integers): Game => Game.from({ kind: "viii", stones });
  static ix = (stones: Integers): Game => Game.from({ kind: "ix", stones });
  static ring = (stones: Integers): Game => Game.from({ kind: "ring", stones });

  /** Restores what `save` wrote. The error for a damaged text has its `line` and `column`. */
  static load(saved: string | Uint8Array): Game {
    if (typeof saved !== "string" && !(saved instanceof Uint8Array)) {
      throw new TypeError("saved must be a string or a Uint8Array");
    }
    const encoded = typeof saved === "string" ? new TextEncoder().encode(saved) : saved;
    const text = bytes(new Uint8Array(encoded), "saved");
    try {
      return new Game(TRUSTED, "game_load", text);
    } catch (error) {
      if (!(error instanceof StonegamesError) || error.code === "OUT_OF_MEMORY") throw error;
      const [line, column] = [new Output(Uint32Array), new Output(Uint32Array)];
      call("game_load_fault", text, line, column);
      throw new StonegamesError(error.code, { line: line.values[0], column: column.values[0] });
    }
  }

  /** The kind, the set-up and the moves, as a few lines that any client of the library can load. */
  save(): string {
    const text = new Output(Uint8Array, getSize("game_save_len", this.pointer));
    return new TextDecoder().decode(getOutput(text, "game_save", this.pointer).subarray(0, -1));
  }

  /** An independent copy, history included. */
  clone(): Game {
    return new Game(TRUSTED, "game_clone", this.pointer);
  }

  kind(): GameKind {
    return KINDS[getInt32("game_kind", this.pointer)];
  }

  /** How the game started. */
  setup(): Setup {
    const kind = this.kind();
    if (kind === "guess") return { kind, ...getRange("game_setup_range", this.pointer) };
    if (kind === "iv") return { kind, pile: getInt64("game_setup_pile", this.pointer) };
    const fields = this.#stoneFields("game_setup_stones");
    const column = (at: number) =>
      new Int32Array(fields.length / 4).map((_, i) => fields[4 * i + at]);
    return kind === "vi" ? { kind, alice: column(2), bob: column(3) } : { kind, stones: column(2) };
  }

  /** Makes a move for the player whose turn it is. */
  play(move: Integer): void {
    this.#tryMove(() => call("game_play", this.pointer, int64(move, "move")));
  }

  /** Takes back the last move, and returns it. */
  undo(): bigint {
    const move = getInt64("game_last_move", this.pointer);
    call("game_undo", this.pointer);
    return move;
  }

  /** Who moves next. Turns need not alternate. */
  turn(): Player {
    return getInt32("game_turn", this.pointer) === 0 ? "first" : "second";
  }

  /** How to read the next move. */
  moveKind(): MoveKind {
    return MOVE_KINDS[getInt32("game_move_kind", this.pointer)];
  }

  isOver(): boolean {
    return getInt32("game_is_over", this.pointer) !== 0;
  }

  /** The scores so far. */
  scores(): Scores {
    return getScores("game_scores", this.pointer);
  }

  /** The numbers that are still possible, or the indices of a row's stones that remain. */
  range(): Range {
    return getRange("game_range", this.pointer);
  }

  /** How many stones remain in Stone Game IV. */
  pile(): bigint {
    return getInt64("game_pile", this.pointer);
  }

  stonesLen(): number {
    return getSize("game_stones_len", this.pointer);
  }

  /** The stones that remain, by rising index. */
  stones(): Stone[] {
    const fields = this.#stoneFields("game_stones");
    return Array.from({ length: fields.length / 4 }, (_, i) => ({
      index: BigInt(fields[4 * i]),
      firstValue: fields[4 * i + 2],
      secondValue: fields[4 * i + 3],
    }));
  }

  historyLen(): number {
    return getSize("game_history_len", this.pointer);
  }

  /** The moves played. */
  history(): BigInt64Array {
    return getInt64s(this.historyLen(), "game_history", this.pointer);
  }

  /** Null before the first move. */
  lastMove(): bigint | null {
    return optional(getInt64("game_last_move", this.pointer));
  }

  legalMovesLen(): number {
    return getSize("game_legal_moves_len", this.pointer);
  }

  /** The legal moves in rising order. Legal guesses are not listed: they are the `range`. */
  legalMoves(): BigInt64Array {
    return getInt64s(this.legalMovesLen(), "game_legal_moves", this.pointer);
  }

  /** An optimal move. */
  bestMove(): bigint {
    return getInt64("game_best_move", this.pointer);
  }

  /** A move that loses at most `maxLoss`. The same seed picks the same move. */
  moveWithin(maxLoss: Integer, seed: Integer): bigint {
    const bits = BigInt(integer(seed, "seed", 0, 2n ** 64n - 1n));
    return getInt64("game_move_within", this.pointer, int64(maxLoss, "maxLoss"), bits);
  }

  /** The final margin under perfect play from here. */
  margin(): bigint {
    return getInt64("game_margin", this.pointer);
  }

  /** What `margin` would be after this move. The first player wants it high. */
  moveMargin(move: Integer): bigint {
    return this.#tryMove(() => getInt64("game_move_margin", this.pointer, int64(move, "move")));
  }

  /** The `moveMargin` of every legal move. */
  scoredMoves(): Map<bigint, bigint> {
    const length = this.legalMovesLen();
    const moves = new Output(BigInt64Array, length);
    const margins = getInt64s(length, "game_scored_moves", this.pointer, moves);
    return new Map(Array.from(moves.values, (move, i) => [move, margins[i]]));
  }

  /** What each move so far cost its own player in margin. */
  review(): BigInt64Array {
    return getInt64s(this.historyLen(), "game_review", this.pointer);
  }

  #tryMove<T>(work: () => T): T {
    return blaming(work, () => this.historyLen());
  }

  /** Four to a stone: the two halves of its index, and its two values. */
  #stoneFields(name: "game_stones" | "game_setup_stones"): Int32Array {
    const output = new Output(Int32Array, getSize(`${name}_len`, this.pointer), 4);
    return getOutput(output, name, this.pointer);
  }
}
