// A game in progress.

import {
  bytes,
  choice,
  gameSize,
  type Integer,
  type Integers,
  int64,
  integer,
  joined,
  range,
  row,
  uint64,
  utf8,
} from "./arguments.js";
import {
  type Facts,
  getFacts,
  type Label,
  LEVELS,
  type Level,
  type Player,
  type RulesWord,
  spokenTo,
} from "./facts.js";
import { MAX_DIFFICULTY, MAX_STRENGTH } from "./generated/constants.js";
import {
  type FunctionName,
  type GameKind,
  KINDS,
  LABEL_IDS,
  LESSON_LEN,
  MOVE_KINDS,
  PLAYERS,
} from "./generated/names.js";
import { Handle } from "./handle.js";
import {
  type Argument,
  blaming,
  call,
  type Placed,
  type Progress,
  placeOf,
  StonegamesError,
  staticText,
  withProgress,
} from "./native.js";
import { type Effect, type Grade, getEffect, getGrades, getPieces, type Piece } from "./pieces.js";
import {
  getInt32,
  getInt64,
  getInt64s,
  getLongText,
  getOutput,
  getRange,
  getScores,
  getSize,
  getText,
  getWords,
  Output,
  optional,
  type Range,
  type Scores,
} from "./results.js";
import { type AnyRules, gameInfo, withHandle, withRules } from "./rules.js";
import { placing, withSetup } from "./solve.js";

/** How to read a move's number. */
export type MoveKind = (typeof MOVE_KINDS)[number];

/** A stone that has not been taken. Its two values differ only in Stone Game VI. */
export interface Stone<Value = number> {
  index: bigint;
  firstValue: Value;
  secondValue: Value;
}

/** What the rules remember of earlier moves, such as the "total removed" in Stone Game IX. */
export interface State {
  name: string;
  value: bigint;
}

/** How a game starts. */
export type Setup<One = bigint, Many = Int32Array> =
  | { kind: "guess"; low: One; high: One }
  | { kind: "iv"; pile: One }
  | { kind: "vi" | `vi:${string}`; alice: Many; bob: Many }
  | { kind: Exclude<RulesWord, "guess" | "iv" | "vi" | `vi:${string}`>; stones: Many };

type Fields = { low: Integer; high: Integer; pile: Integer } & Record<
  "stones" | "alice" | "bob",
  Integers
>;

function numbersOf(setup: Setup<Integer, Integers>): Integers {
  const { shape } = gameInfo(setup?.kind);
  const { low, high, pile, stones, alice, bob } = setup as unknown as Fields;
  if (shape === "range") return range(low, high);
  if (shape === "pile") return [int64(pile, "pile")];
  if (shape === "stones") return joined({ stones });
  const numbers = joined({ alice, bob });
  if (alice.length !== bob.length) throw new StonegamesError("LENGTH_MISMATCH");
  return numbers;
}

/** A game played by its greedy rule, the index of its first mistake, and a verdict on that. */
export interface GreedyLine {
  game: Game;
  mistake: number | null;
  verdict: string;
}

type OnStones = "ends" | "ii" | "iii" | "v" | "vii" | "viii" | "ix" | "ring";

/** Only this module may hand a pointer to the constructor. */
const TRUSTED = Symbol();

/**
 * Any game, with opponents at four levels, hints, undo and review. A move is a bigint, which `moveKind`
 * says how to read. A margin is the first player's score minus the second's.
 */
export class Game extends Handle {
  private constructor(trust: symbol, pointer: number) {
    if (trust !== TRUSTED) throw new TypeError("start a game with Game.vii(stones) or the like");
    super("game", pointer);
  }

  static #made(name: FunctionName, ...args: Argument[]): Game {
    return new Game(TRUSTED, getSize(name, ...args));
  }

  static #dealt(name: FunctionName, rules: AnyRules, ...args: Argument[]): Game {
    return withRules(rules, (handle) => Game.#made(name, handle, ...args));
  }

  /** Starts any game, from a set-up as `solve` takes it. */
  static new(rules: AnyRules, numbers: Integers): Game {
    return withSetup(rules, numbers, (...setup) => Game.#made("rules_start", ...setup));
  }

  /** Starts any game, from what `setup` returns. */
  static from(setup: Setup<Integer, Integers>): Game {
    const numbers = numbersOf(setup);
    return Game.new(setup.kind, numbers);
  }

  /** Deals a game of this size, or of the usual one for 0. A seed always gives the same game. */
  static deal(rules: AnyRules, size: Integer, seed: Integer): Game {
    return Game.#dealt("rules_deal", rules, gameSize(size), uint64(seed, "seed"));
  }

  /** Deals a game that is not lost, with exactly one best first move, which is not the greedy one. */
  static puzzle(rules: AnyRules, size: Integer, seed: Integer): Game {
    return Game.#dealt("rules_puzzle", rules, gameSize(size), uint64(seed, "seed"));
  }

  /**
   * Deals a whole game for the first player to play against the perfect level. It is met by ending on
   * the margin that it starts with. `difficulty` is from 1 to 5, and chooses the size if that is 0.
   */
  static challenge(rules: AnyRules, size: Integer, difficulty: Integer, seed: Integer): Game {
    const level = Number(integer(difficulty, "difficulty", 1, MAX_DIFFICULTY));
    return Game.#dealt("rules_challenge", rules, gameSize(size), level, uint64(seed, "seed"));
  }

  /** These games have calls that take 32-bit stones, which saves widening them. */
  static #onStones(kind: OnStones, stones: Integers): Game {
    return placing(kind, stones, () => Game.#made(`game_new_${kind}`, row(stones)));
  }

  static guess = (low: Integer, high: Integer): Game => Game.from({ kind: "guess", low, high });
  static ends = (stones: Integers): Game => Game.#onStones("ends", stones);
  static ii = (stones: Integers): Game => Game.#onStones("ii", stones);
  static iii = (stones: Integers): Game => Game.#onStones("iii", stones);
  static iv = (pile: Integer): Game => Game.from({ kind: "iv", pile });
  static v = (stones: Integers): Game => Game.#onStones("v", stones);
  static vi = (alice: Integers, bob: Integers): Game => Game.from({ kind: "vi", alice, bob });
  static vii = (stones: Integers): Game => Game.#onStones("vii", stones);
  static viii = (stones: Integers): Game => Game.#onStones("viii", stones);
  static ix = (stones: Integers): Game => Game.#onStones("ix", stones);
  static ring = (stones: Integers): Game => Game.#onStones("ring", stones);

  /**
   * Restores what `save` wrote. The error for a damaged text has its `line` and `column`. A game that
   * you define needs its `rules`. Any other game that is given them shares what they have solved.
   */
  static load(saved: string | Uint8Array, rules?: AnyRules): Game {
    if (typeof saved !== "string" && !(saved instanceof Uint8Array)) {
      throw new TypeError("saved must be a string or a Uint8Array");
    }
    const encoded = typeof saved === "string" ? new TextEncoder().encode(saved) : saved;
    const text = bytes(new Uint8Array(encoded), "saved");
    // Where this is the callback of `map`, the second argument is an index.
    if (rules === undefined || typeof rules === "number") return Game.#loaded("game_load", text);
    return withRules(rules, (handle) => Game.#loaded("rules_load", handle, text));
  }

  static #loaded(name: "game_load" | "rules_load", ...args: Argument[]): Game {
    try {
      return Game.#made(name, ...args);
    } catch (error) {
      if (!(error instanceof StonegamesError) || error.code === "OUT_OF_MEMORY") throw error;
      const places = [new Output(Uint32Array), new Output(Uint32Array)];
      call(`${name}_fault`, ...args, ...places);
      const [line, column] = places.map(({ values }) => values[0]);
      throw new StonegamesError(error.code, { ...placeOf(error), line, column });
    }
  }

  /** The kind, the set-up and the moves, as a few lines that any client of the library can load. */
  save(): string {
    return getLongText(getSize("game_save_len", this.#game), "game_save", this.#game);
  }

  /** The whole position, as lines for people. */
  boardText(): string {
    const length = getSize("game_board_text_len", this.#game);
    return getLongText(length, "game_board_text", this.#game);
  }

  /** An independent copy, history included. */
  clone(): Game {
    return Game.#made("game_clone", this.#game);
  }

  /** A game that you define has no kind, and throws WRONG_GAME. */
  kind(): GameKind {
    const kind = KINDS[getInt32("game_kind", this.#game)];
    if (kind === undefined) throw new StonegamesError("WRONG_GAME");
    return kind;
  }

  /** The facts of the game's own rules, where a fair handicap has become a number. */
  facts(): Facts {
    return withHandle(getSize("game_rules", this.#game), getFacts);
  }

  /** The word for the game's rules, such as "nim:take=1..3". */
  rules(): RulesWord {
    return this.facts().word as RulesWord;
  }

  /** The numbers that the game started with, as `Game.new` takes them. */
  setupNumbers(): BigInt64Array {
    return getInt64s(getSize("game_setup_len", this.#game), "game_setup", this.#game);
  }

  /** How the game started. A game that you define has only `setupNumbers`. */
  setup(): Setup {
    const [{ word: kind, shape }, numbers] = [this.facts(), this.setupNumbers()];
    if (shape === "positions") throw new StonegamesError("WRONG_GAME");
    const halves = new Int32Array(numbers.buffer);
    const row = (length: number, start = 0) =>
      new Int32Array(length).map((_, i) => halves[2 * (start + i)]);
    const half = numbers.length / 2;
    const fields = {
      range: () => ({ low: numbers[0], high: numbers[1] }),
      pile: () => ({ pile: numbers[0] }),
      stones: () => ({ stones: row(numbers.length) }),
      values: () => ({ alice: row(half), bob: row(half, half) }),
    };
    return { kind, ...fields[shape]() } as Setup;
  }

  /**
   * Does the slow work of the first hint now. If `progress` cancels it, the game is as it was.
   * The callback cannot use this game.
   */
  prepare(progress?: Progress): void {
    withProgress(progress, (...report) => call("game_prepare", this.#game, ...report));
  }

  /** The most memory that `prepare` would take now. */
  prepareBytes(): number {
    return Number(getInt64("game_prepare_bytes", this.#game));
  }

  /** Makes a move for the player whose turn it is. */
  play(move: Integer): void {
    this.#tryMove(() => call("game_play", this.#game, int64(move, "move")));
  }

  /** Takes back the last move, and returns it. */
  undo(): bigint {
    const move = getInt64("game_last_move", this.#game);
    call("game_undo", this.#game);
    return move;
  }

  /** Who moves next. Turns need not alternate. */
  turn(): Player {
    return PLAYERS[getInt32("game_turn", this.#game)];
  }

  /** How to read the next move. */
  moveKind(): MoveKind {
    return MOVE_KINDS[getInt32("game_move_kind", this.#game)];
  }

  isOver(): boolean {
    return getInt32("game_is_over", this.#game) !== 0;
  }

  /** The scores so far. */
  scores(): Scores {
    return getScores("game_scores", this.#game);
  }

  /** The numbers that are still possible, or the indices of a row's stones that remain. */
  range(): Range {
    return getRange("game_range", this.#game);
  }

  /** How many stones remain in Stone Game IV. */
  pile(): bigint {
    return getInt64("game_pile", this.#game);
  }

  stonesLen(): number {
    return getSize("game_stones_len", this.#game);
  }

  /** The stones that remain, by rising index. */
  wideStones(): Stone<bigint>[] {
    const length = this.stonesLen();
    const fields = getOutput(new Output(BigInt64Array, length, 3), "game_wide_stones", this.#game);
    return Array.from({ length }, (_, i) => ({
      index: fields[3 * i],
      firstValue: fields[3 * i + 1],
      secondValue: fields[3 * i + 2],
    }));
  }

  /** `wideStones` with numbers for values. A merged stone past 2^53 is a RangeError. */
  stones(): Stone[] {
    const exact = (value: bigint) => Number(integer(value, "a stone", 1 - 2 ** 53, 2 ** 53 - 1));
    return this.wideStones().map(({ index, firstValue, secondValue }) => ({
      index,
      firstValue: exact(firstValue),
      secondValue: exact(secondValue),
    }));
  }

  /** The stones, heaps or range in the order of their `layout`, with those that have gone. */
  pieces(): Piece[] {
    return getPieces(this.#game);
  }

  /**
   * The move that pointing at a piece makes. `amount` counts within a heap or a range,
   * or among the moves that point at one stone.
   */
  moveAt(piece: Integer, amount: Integer = 1): bigint {
    const place = [int64(piece, "piece"), int64(amount, "amount")];
    return this.#tryMove(() => getInt64("game_move_at", this.#game, ...place));
  }

  /** What a legal move does, without playing it. */
  moveEffect(move: Integer): Effect {
    return this.#tryMove(() => getEffect(this.#game, int64(move, "move")));
  }

  /** The ids of the prompt, of the `state` and of the `endReason`. */
  labels(): Record<"question" | "state" | "ending", Label | null> {
    const ids = getWords(3, "game_labels", this.#game);
    const [question, state, ending] = ids.map((id) => LABEL_IDS[id] ?? null);
    return { question, state, ending };
  }

  /** What else the rules remember of earlier moves. */
  state(): State | null {
    const name = new Output(Uint32Array);
    const value = getInt64("game_state", this.#game, name);
    return name.values[0] === 0 ? null : { name: staticText(name.values[0]), value };
  }

  /** The cell of the present position, in the `table` of the game's set-up. */
  cell(): number | null {
    const cell = getInt64("game_cell", this.#game);
    return cell < 0n ? null : Number(cell);
  }

  /** Why the game has ended, if it has. */
  endReason(): string | null {
    return getText("game_end_reason", this.#game) || null;
  }

  /** A legal move as a phrase: "take 5 from the left". */
  moveText(move: Integer): string {
    return this.#tryMove(() => getText("game_move_text", this.#game, int64(move, "move")));
  }

  /** What a person types for a legal move: "left". */
  moveKey(move: Integer): string {
    return this.#tryMove(() => getText("game_move_key", this.#game, int64(move, "move")));
  }

  /** A legal move and what it scores. The player `you` is "You", and the other "I". */
  moveSentence(move: Integer, you?: Player): string {
    const args = [this.#game, int64(move, "move"), spokenTo(you)];
    return this.#tryMove(() => getText("game_move_sentence", ...args));
  }

  /** Asks for the next move: "Take how many (1 to 3)". */
  movePrompt(): string {
    return getText("game_move_prompt", this.#game);
  }

  /** The legal move that a person has typed. */
  parseMove(typed: string): bigint {
    const text = utf8(typed, "typed");
    return this.#tryMove(() => getInt64("game_parse_move", this.#game, text));
  }

  historyLen(): number {
    return getSize("game_history_len", this.#game);
  }

  /** The moves played. */
  history(): BigInt64Array {
    return getInt64s(this.historyLen(), "game_history", this.#game);
  }

  /** Null before the first move. */
  lastMove(): bigint | null {
    return optional(getInt64("game_last_move", this.#game));
  }

  legalMovesLen(): number {
    return getSize("game_legal_moves_len", this.#game);
  }

  /** The legal moves in rising order. Legal guesses are not listed: they are the `range`. */
  legalMoves(): BigInt64Array {
    return getInt64s(this.legalMovesLen(), "game_legal_moves", this.#game);
  }

  /** An optimal move. */
  bestMove(): bigint {
    return getInt64("game_best_move", this.#game);
  }

  /** The move of an opponent at this level. The same seed picks the same move. */
  moveAtLevel(level: Level, seed: Integer): bigint {
    const args = [choice(level, "level", LEVELS), uint64(seed, "seed")];
    return getInt64("game_move_at_level", this.#game, ...args);
  }

  /** The move of an opponent whose strength goes from 0, which is random, to 100, which is perfect. */
  moveAtStrength(strength: Integer, seed: Integer): bigint {
    const args = [Number(integer(strength, "strength", 0, MAX_STRENGTH)), uint64(seed, "seed")];
    return getInt64("game_move_at_strength", this.#game, ...args);
  }

  /** A move that loses at most `maxLoss`. The same seed picks the same move. */
  moveWithin(maxLoss: Integer, seed: Integer): bigint {
    const args = [int64(maxLoss, "maxLoss"), uint64(seed, "seed")];
    return getInt64("game_move_within", this.#game, ...args);
  }

  /** The final margin under perfect play from here. */
  margin(): bigint {
    return getInt64("game_margin", this.#game);
  }

  /** What `margin` would be after this move. The first player wants it high. */
  moveMargin(move: Integer): bigint {
    return this.#tryMove(() => getInt64("game_move_margin", this.#game, int64(move, "move")));
  }

  /** The `moveMargin` of every legal move. */
  scoredMoves(): Map<bigint, bigint> {
    const length = this.legalMovesLen();
    const moves = new Output(BigInt64Array, length);
    const margins = getInt64s(length, "game_scored_moves", this.#game, moves);
    return new Map(Array.from(moves.values, (move, i) => [move, margins[i]]));
  }

  /** What each move so far cost its own player in margin. */
  review(): BigInt64Array {
    return getInt64s(this.historyLen(), "game_review", this.#game);
  }

  /** Each move so far, with its player, its loss and a better move. */
  grades(): Grade[] {
    return getGrades(this.#game);
  }

  /** This game's set-up, played to its end by its `greed` rule. */
  greedyLine(): GreedyLine {
    const [line, mistake] = [new Output(Uint32Array), new Output(BigInt64Array)];
    const verdict = getLongText(LESSON_LEN, "game_greedy_line", this.#game, line, mistake);
    const at = Number(mistake.values[0]);
    return { game: new Game(TRUSTED, line.values[0]), mistake: at < 0 ? null : at, verdict };
  }

  /** The game as an argument. If a solve fails, its rules say why. */
  get #game(): Placed {
    return this.lent((game, code) =>
      withHandle(getSize("game_rules", game), (rules) => rules.explain?.(code)),
    );
  }

  #tryMove<T>(work: () => T): T {
    return blaming(work, () => this.historyLen());
  }
}
