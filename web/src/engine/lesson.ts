// What a set-up teaches: its table, its explanation, and how greedy play differs from the best.

import {
  explanation,
  Game,
  type StonegamesError,
  type Table,
  type TableShape,
  type Term,
  table,
  tableShape,
} from "stonegames";
import { typeset } from "../words.ts";
import { cellOf, unlessRefused, using } from "./games.ts";
import { type GameRecord, gameAt, MOST_MOVES, playLine, type Step } from "./record.ts";
import { boardRules } from "./rules.ts";

export interface Cell {
  value: bigint;
  terms: Term[];
  /** Moves that lead to it, if any do. */
  route?: bigint[];
}

export interface Grid extends Omit<Table, "cells" | "terms"> {
  /** Null where a cell stands for no position. */
  cells: (Cell | null)[];
  hasTwoIndices: boolean;
  /** Whether its cells are positions of this game. With several heaps, they are not. */
  isPlayable: boolean;
  /** The sums for the first move, if the start has no cell of its own. */
  opening?: Cell;
}

/** A whole game, played one way. */
export interface Line {
  steps: Step[];
  outcome: string;
  /** The cells that it passes through. */
  cells: number[];
}

export interface Lesson {
  explanation: string;
  /** A game that has a table may have one too large to draw. */
  grid?: Grid | "too large";
  /** Left out if either line has more moves than the page shows. */
  lines?: { best: Line; greedy: Line; mistake: number | null; verdict: string };
}

/** The most rows in a table that is drawn, and the most cells in a lone row. */
const MOST_IN_GRID = 20;
const MOST_IN_ONE_ROW = 101;

function line(record: GameRecord, moves: BigInt64Array): Line {
  const cells = gameAt(record, 0, (game) => [
    cellOf(game),
    ...Array.from(moves, (move) => {
      game.play(move);
      return cellOf(game);
    }),
  ]);
  const view = playLine(record, [...moves]);
  const { steps } = view.record;
  return { steps, outcome: view.position.outcome, cells: cells.filter((cell) => cell !== null) };
}

function lines(record: GameRecord): Lesson["lines"] {
  return gameAt(record, 0, (best) => {
    while (!best.isOver() && best.historyLen() < MOST_MOVES) best.play(best.bestMove());
    const found = best.isOver() ? unlessRefused(() => best.greedyLine()) : undefined;
    if (!found) return undefined;
    const moves = using(found.game, (played) => played.history());
    if (moves.length > MOST_MOVES) return undefined;
    const [greedy, verdict] = [
      line(record, moves),
      found.verdict.split("\n").map(typeset).join(" "),
    ];
    return { best: line(record, best.history()), greedy, mistake: found.mistake, verdict };
  });
}

function movesOf(game: Game): bigint[] {
  const listed = unlessRefused(() => [...game.legalMoves()]);
  if (listed) return listed;
  const [{ firstValue, secondValue }] = game.pieces();
  const length = Number(secondValue - firstValue) + 1;
  return Array.from({ length }, (_, i) => game.moveAt(0, i + 1));
}

/** A way to each cell that play can reach, by a breadth-first search that starts from `favourite`. */
function routes(game: Game, favourite: bigint[]): Map<number | null, bigint[]> {
  const found = new Map<number | null, bigint[]>([[game.cell(), []]]);
  const queue: bigint[][] = [[]];
  /** Cells that have only been reached with the game over. A way that leaves a move is better. */
  const ended = new Set<number>();
  function play(move: bigint) {
    const before = game.cell();
    game.play(move);
    const [cell, route] = [game.cell(), [...game.history()]];
    if (cell === null) return;
    const isNew = !found.has(cell) || (!game.isOver() && ended.delete(cell));
    // A guess that awaits its answer stays in its cell, as does a split that ties.
    if (cell === before || isNew) queue.push(route);
    if (isNew) found.set(cell, route);
    if (isNew && game.isOver()) ended.add(cell);
  }
  favourite.forEach(play);
  for (const route of queue) {
    while (game.historyLen() > 0) game.undo();
    for (const move of route) game.play(move);
    for (const move of movesOf(game)) {
      play(move);
      game.undo();
    }
  }
  return found;
}

function opening(game: Game): Cell | undefined {
  if (game.cell() !== null) return undefined;
  // The table leaves out the handicap, which is all that has been scored at the start.
  const handicap = game.scores().second;
  const terms = movesOf(game).map((move) => {
    const [{ gain }, value] = [game.moveEffect(move), game.moveMargin(move) + handicap];
    game.play(move);
    const cell = game.cell();
    game.undo();
    return { gain, sign: -1n, cells: cell === null ? [] : [cell], value };
  });
  return { value: game.margin() + handicap, terms, route: [] };
}

function shapeOfTable({ game, numbers }: GameRecord): TableShape | "too large" | undefined {
  try {
    return tableShape(game.word, numbers);
  } catch (error) {
    return (error as StonegamesError).code === "WRONG_GAME" ? undefined : "too large";
  }
}

function grid(record: GameRecord, best?: Line): Lesson["grid"] {
  const { game, numbers, size } = record;
  const extent = shapeOfTable(record);
  if (typeof extent !== "object") return extent;
  const rules = boardRules(game.word);
  const usual = using(Game.deal(rules, 0, 0), (deal) => deal.setupNumbers());
  const hasTwoIndices = tableShape(rules, usual).rows > 1;
  if (hasTwoIndices ? size > MOST_IN_GRID : extent.columns > MOST_IN_ONE_ROW) return "too large";
  const { terms, ...shape } = table(rules, numbers);
  if (shape.cells.length === 0) return undefined;
  const favourite = best?.steps.map(({ move }) => move) ?? [];
  const ways = gameAt(record, 0, (handle) => routes(handle, favourite));
  const cells = Array.from(shape.cells, (value, at) => {
    const isBelow = at % shape.columns < Math.floor(at / shape.columns);
    return shape.isTriangle && isBelow ? null : { value, terms: terms(at), route: ways.get(at) };
  });
  const isPlayable = cells.some((cell) => cell?.route);
  const first = isPlayable ? gameAt(record, 0, opening) : undefined;
  return { ...shape, cells, hasTwoIndices, isPlayable, opening: first };
}

export function lesson(record: GameRecord): Lesson {
  const text = explanation(boardRules(record.game.word), record.numbers);
  const played = lines(record);
  return { explanation: text, grid: grid(record, played?.best), lines: played };
}
