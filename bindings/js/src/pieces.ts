// A position and its moves as data, read from the library's structs.

import type { Label, Player } from "./facts.js";
import { LABEL_IDS, PLAYERS } from "./generated/names.js";
import type { Argument } from "./native.js";
import { getOutput, getSize, getStruct, Output, optional } from "./results.js";

/** A stone, a heap, a range, or a position of a game that you define. */
export interface Piece {
  /** Its place, from 0. It never changes. */
  number: number;
  /** A stone's present value to each player, a heap's size or a position twice, or a range's ends. */
  firstValue: bigint;
  secondValue: bigint;
  /** Whose move took it, or null while it is there. */
  taker: Player | null;
}

/** What a move does at once. */
export interface Effect {
  verb: Label;
  endsGame: boolean;
  /** What the mover scores. */
  gain: bigint;
  /** Where to point, as `moveAt` takes them. */
  piece: number;
  amount: bigint;
  /** That piece's values afterwards. */
  firstValue: bigint;
  secondValue: bigint;
  /** The pieces that go: `takenLen` of them, from the number `firstTaken` on. */
  firstTaken: number;
  takenLen: number;
}

/** What one move of a game was worth. */
export interface Grade {
  move: bigint;
  player: Player;
  /** What it cost that player in margin. */
  loss: bigint;
  /** A best move in its place, or null if it was one. */
  better: bigint | null;
}

export function getGrades(game: Argument): Grade[] {
  const length = getSize("game_history_len", game);
  const fields = getOutput(new Output(BigInt64Array, length, 4), "game_grades", game);
  const halves = new Int32Array(fields.buffer);
  return Array.from({ length }, (_, i) => ({
    move: fields[4 * i],
    player: PLAYERS[halves[8 * i + 6]],
    loss: fields[4 * i + 1],
    better: optional(fields[4 * i + 2]),
  }));
}

export function getPieces(game: Argument): Piece[] {
  const length = getSize("game_pieces_len", game);
  const fields = getOutput(new Output(BigInt64Array, length, 4), "game_pieces", game);
  const halves = new Int32Array(fields.buffer);
  return Array.from({ length }, (_, i) => ({
    number: Number(fields[4 * i]),
    firstValue: fields[4 * i + 1],
    secondValue: fields[4 * i + 2],
    taker: PLAYERS[halves[8 * i + 6]] ?? null,
  }));
}

const EFFECT_BYTES = 72;

export function getEffect(game: Argument, move: bigint): Effect {
  const written = getStruct(EFFECT_BYTES, "game_move_effect", game, move);
  const [, verb, endsGame] = new Int32Array(written);
  const [gain, piece, amount, firstValue, secondValue, ...taken] = new BigInt64Array(written, 16);
  const [firstTaken, takenLen] = taken.map(Number);
  return {
    verb: LABEL_IDS[verb],
    endsGame: endsGame !== 0,
    gain,
    piece: Number(piece),
    amount,
    firstValue,
    secondValue,
    firstTaken,
    takenLen,
  };
}
