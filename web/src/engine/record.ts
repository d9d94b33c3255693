// A played game with its moves graded. The page holds it, so the worker keeps no game.

import { Game, type GameInfo, type Label, type Player } from "stonegames";
import type { Opponent } from "../link.ts";
import { formOf } from "../presentation.ts";
import { count, largest, number, typeset } from "../words.ts";
import { anySeed, type Start, sizeOf, unlessRefused, using } from "./games.ts";
import { type Option, option, type Position, position } from "./position.ts";
import { readNumber } from "./reader.ts";
import { boardRules } from "./rules.ts";

export interface Step extends Option {
  player: Player;
  question: Label | null;
  /** The label of an optimal move. */
  best: string;
}

export interface GameRecord extends Start {
  /** The library's saves, with every step and with none. */
  saved: string;
  savedStart: string;
  size: bigint;
  /** The margin before the first move. */
  opening: bigint;
  steps: Step[];
}

/** A record, and the position after `at` of its steps. The rest can be redone. */
export interface View {
  record: GameRecord;
  at: number;
  position: Position;
}

export const MOST_MOVES = 1000;
export const TRY_SOLVING = "`Solve a big one`, below, takes larger games";

/** Lends `work` the game as it was after `at` moves. */
export function gameAt<T>(record: GameRecord, at: number, work: (game: Game) => T): T {
  return using(Game.load(record.saved, boardRules(record.game.word)), (game) => {
    while (game.historyLen() > at) game.undo();
    return work(game);
  });
}

/** The library's grades, in words. Those belong to each move's position, so it undoes the game. */
function stepsOf(game: Game, info: GameInfo): Step[] {
  const steps: Step[] = [];
  let margin = game.margin();
  for (const { move, player, loss, better } of game.grades().reverse()) {
    game.undo();
    const made = option(game, info, { move, margin, loss });
    const best = better === null ? made.label : typeset(game.moveText(better));
    steps.push({ ...made, player, question: game.labels().question, best });
    margin += player === "first" ? loss : -loss;
  }
  return steps.reverse();
}

/** All that the page shows of a game, at its latest move. */
export function viewOf(game: Game): View {
  const setup = { game: game.facts() as GameInfo, numbers: game.setupNumbers() };
  const [size, { unit, mostDrawn = size }] = [sizeOf(setup), formOf(setup.game)];
  if (size > mostDrawn) {
    const limit = `the board holds ${count(mostDrawn, unit)}, and this game has ${number(size)}`;
    throw new Error(`${limit}. ${TRY_SOLVING}`);
  }
  if (game.historyLen() > MOST_MOVES) throw new Error(`the page shows at most ${MOST_MOVES} moves`);
  const saved = game.save();
  return using(Game.load(saved, boardRules(setup.game.word)), (copy) => {
    const [latest, steps] = [position(copy, setup.game), stepsOf(copy, setup.game)];
    const start = { savedStart: copy.save(), opening: copy.margin() };
    return {
      record: { ...setup, ...start, size, saved, steps },
      at: steps.length,
      position: latest,
    };
  });
}

/** Plays `moves` in place of the steps after `at`. */
function extend(record: GameRecord, at: number, moves: bigint[]): View {
  return gameAt(record, at, (game) => {
    for (const move of moves) game.play(move);
    return viewOf(game);
  });
}

export function goTo(record: GameRecord, at: number): View {
  const { length } = record.steps;
  if (at > length) throw new Error(`it asks for move ${at} of ${length}`);
  return { record, at, position: gameAt(record, at, (game) => position(game, record.game)) };
}

export function load(saved: string, at?: number): View {
  const view = using(Game.load(saved), viewOf);
  return at === undefined ? view : goTo(view.record, at);
}

/** Only a range and heaps have so many moves that they are typed. */
function whatIsAllowed({ record, at, position: { pieces } }: View): string {
  const { layout, parameters } = record.game;
  if (layout === "range") return `Guess from ${pieces[0].firstValue} to ${pieces[0].secondValue}`;
  const limits = parameters
    .filter(({ takesNumbers, setting, choices }) => takesNumbers && setting !== choices[0])
    .map(({ meaning, setting }) => `${meaning} \`${setting}\`. `);
  const most = largest(pieces.map(({ firstValue }) => firstValue));
  const heap = `The ${pieces.length > 1 ? "largest " : ""}heap has ${count(most, "stones")}`;
  return `${gameAt(record, at, (game) => game.movePrompt())}? ${limits.join("")}${heap}`;
}

/** A lone number may be written in any way that the reader knows, such as `10^9`. */
async function typedMove(view: View, typed: string): Promise<bigint> {
  const { record, at } = view;
  const parse = (text: string) =>
    gameAt(record, at, (game) => unlessRefused(() => game.parseMove(text)));
  const move = parse(typed) ?? parse(await readNumber(record.game, typed));
  if (move !== undefined) return move;
  throw new Error(`\`${typed.slice(0, 40)}\` is not a move here. ${whatIsAllowed(view)}`);
}

/** A string is a move as it was typed. */
export async function play(view: View, move: bigint | string): Promise<View> {
  const made = typeof move === "string" ? await typedMove(view, move) : move;
  return extend(view.record, view.at, [made]);
}

/** The same set-up, with other moves from the start. */
export function playLine(record: GameRecord, moves: bigint[]): View {
  return extend(record, 0, moves);
}

/** The computer's move. */
export function reply({ record, at }: View, opponent: Opponent): View {
  return gameAt(record, at, (game) => {
    game.play(
      typeof opponent === "number"
        ? game.moveAtStrength(opponent, anySeed())
        : game.moveAtLevel(opponent, anySeed()),
    );
    return viewOf(game);
  });
}
