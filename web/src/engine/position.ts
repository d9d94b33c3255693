// Asks the library for all that the page draws of one position.

import {
  type Effect,
  type Game,
  type GameInfo,
  LABELS,
  type Label,
  lossText,
  type MoveKind,
  type Piece,
  type Player,
  resultText,
  type Scores,
  type State,
} from "stonegames";
import { abs, number, typeset } from "../words.ts";
import { cellOf, totalsOf, unlessRefused } from "./games.ts";
import { boardRules } from "./rules.ts";

/** A legal move, and what would come of it. */
export interface Option extends Effect {
  move: bigint;
  label: string;
  /** The shortest name for it. */
  key: string;
  /** The final margin under perfect play after it, and that in words. */
  margin: bigint;
  outcome: string;
  /** How much worse that is than the best, and that in words. */
  loss: bigint;
  harm: string;
}

export interface Position extends Offer {
  turn: Player;
  /** Null once the game is over. */
  question: Label | null;
  /** The question in words, or why the game ended if the scores do not say. */
  remark?: string;
  scores: Scores;
  margin: bigint;
  outcome: string;
  totals?: string;
  options: Option[];
  pieces: Piece[];
  state: (State & { label: Label }) | null;
  /** Whether the moves are replies, which are offered in words and not by pointing at a piece. */
  isReply: boolean;
  /** Its place in the table, if it has one. */
  cell: number | null;
}

/** What the board offers, where there is too much to draw it all. */
interface Offer {
  isSampled: boolean;
  /** The numbers of a range to draw. */
  numbers: bigint[];
  /** A move that is in the sample only because it is the best. */
  giveaway?: bigint;
}

/** A range is drawn whole if its numbers take no more characters than this, which suits a phone. */
const MOST_CHARACTERS = 300n;
const MOST_NUMBERS = 100n;
const RANGE_SAMPLES = 11;
const MOST_HEAP_MOVES = 60;
const HEAP_SAMPLES = 18;
const MOST_LISTED = 10_000;
const REPLIES: MoveKind[] = ["answer", "keep"];

function span(low: bigint, high: bigint): bigint[] {
  return Array.from({ length: Number(high - low + 1n) }, (_, i) => low + BigInt(i));
}

/** Evenly spaced, with both ends. */
function samples(low: bigint, high: bigint, count: number): bigint[] {
  const gaps = BigInt(Math.max(count - 1, 1));
  return [...new Set(span(0n, gaps).map((i) => low + ((high - low) * i) / gaps))];
}

const rising = (moves: bigint[]) => [...new Set(moves)].sort((a, b) => Number(a - b));

/** Puts a legal move and its worth into words. */
export function option(
  game: Game,
  { word }: GameInfo,
  { move, margin, loss }: Pick<Option, "move" | "margin" | "loss">,
): Option {
  const rules = boardRules(word);
  return {
    ...game.moveEffect(move),
    move,
    label: typeset(game.moveText(move)),
    key: game.moveKey(move),
    margin,
    outcome: typeset(resultText(rules, margin)),
    loss,
    harm: typeset(lossText(rules, loss)).toLowerCase(),
  };
}

function canDrawWhole(low: bigint, high: bigint): boolean {
  const count = high - low + 1n;
  return count <= MOST_NUMBERS && count * BigInt(number(high).length) <= MOST_CHARACTERS;
}

function offerOfRange(game: Game, [{ firstValue: low, secondValue: high }]: Piece[]): Offer {
  const [least, greatest] = game.setupNumbers();
  if (canDrawWhole(least, greatest)) return { isSampled: false, numbers: span(least, greatest) };
  if (canDrawWhole(low, high)) return { isSampled: true, numbers: span(low, high) };
  const [some, pending] = [samples(low, high, RANGE_SAMPLES), game.state()?.value];
  const marked = pending ?? game.bestMove();
  const giveaway = pending === undefined && !some.includes(marked) ? marked : undefined;
  return { isSampled: true, numbers: rising([...some, marked]), giveaway };
}

/** A few moves from each heap. */
function sampleOfHeaps(game: Game, heaps: Piece[], listed?: bigint[]): bigint[] {
  const each = Math.ceil(HEAP_SAMPLES / heaps.length);
  const owners = listed?.map((move) => game.moveEffect(move).piece);
  return heaps.flatMap(({ number, firstValue }) => {
    const own = listed?.filter((_, index) => owners?.[index] === number);
    const at = (amount: bigint) =>
      own ? own[Number(amount) - 1] : unlessRefused(() => game.moveAt(number, amount));
    const most = own ? BigInt(own.length) : firstValue;
    return samples(1n, most, each).flatMap((amount) => at(amount) ?? []);
  });
}

function offer(
  game: Game,
  { layout }: GameInfo,
  pieces: Piece[],
  isReply: boolean,
): [Offer, bigint[]] {
  if (layout === "range") {
    const [{ firstValue: low, secondValue: high }] = pieces;
    const drawn = offerOfRange(game, pieces);
    const guesses = drawn.numbers.filter((guess) => low <= guess && guess <= high);
    return [drawn, isReply || game.isOver() ? [...game.legalMoves()] : guesses];
  }
  const count = unlessRefused(() => game.legalMovesLen()) ?? Infinity;
  const listed = count <= MOST_LISTED ? [...game.legalMoves()] : undefined;
  if (listed && (layout !== "heaps" || count <= MOST_HEAP_MOVES)) {
    return [{ isSampled: false, numbers: [] }, listed];
  }
  const [some, best] = [sampleOfHeaps(game, pieces, listed), game.bestMove()];
  const giveaway = some.includes(best) ? undefined : best;
  return [{ isSampled: true, numbers: [], giveaway }, rising([...some, best])];
}

export function position(game: Game, info: GameInfo): Position {
  const [margin, pieces, state] = [game.margin(), game.pieces(), game.state()];
  const { question, state: label, ending } = game.labels();
  const isReply = !game.isOver() && REPLIES.includes(game.moveKind());
  const [offered, moves] = offer(game, info, pieces, isReply);
  // Scores speak for themselves.
  const reason = ending && info.measure === "win" && `${typeset(LABELS[ending])}.`;
  return {
    ...offered,
    turn: game.turn(),
    question,
    remark: question ? `${typeset(LABELS[question])}?` : reason || undefined,
    scores: game.scores(),
    margin,
    outcome: typeset(resultText(boardRules(info.word), margin)),
    totals: totalsOf(game),
    options: moves.map((move) => {
      const after = game.moveMargin(move);
      return option(game, info, { move, margin: after, loss: abs(after - margin) });
    }),
    pieces,
    state: state && label && { ...state, label },
    isReply,
    cell: cellOf(game),
  };
}
