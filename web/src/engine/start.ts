// The ways to start a game on the board.

import { Game, type Player, type RulesWord } from "stonegames";
import type { Note } from "../note.ts";
import { formOf } from "../presentation.ts";
import { count } from "../words.ts";
import { anySeed, sizeOf, unlessRefused, using } from "./games.ts";
import { type Pasted, read } from "./reader.ts";
import { TRY_SOLVING, type View, viewOf } from "./record.ts";
import { boardRules, infoOf } from "./rules.ts";

const MOST_DEALS = 400;
/** Nothing on the board can be cancelled, so it reads only what takes a moment. */
const MOST_BYTES = 2 ** 22;

/** Tries for a while for a game that is not `last`, and that `player` can win if it is won or lost. */
export function deal(word: RulesWord, size: number, player: Player, last?: string): View {
  const { measure, shape } = infoOf(word);
  for (let tries = 1; ; tries++) {
    // The size of a pile is all that there is to it, so its deals vary in that.
    const fewer = shape === "pile" ? Math.floor((Math.random() * size) / 2) : 0;
    const view = using(Game.deal(boardRules(word), size - fewer, anySeed()), (game) => {
      const isLost = measure === "win" && game.margin() > 0n !== (player === "first");
      // Every deal of a range is the same.
      const isRepeat = shape !== "range" && game.save() === last;
      const suits = !isRepeat && (!isLost || tries > MOST_DEALS / 2);
      return suits || tries === MOST_DEALS ? viewOf(game) : undefined;
    });
    if (view) return view;
  }
}

/** The library chooses a size that suits the difficulty, and for some rules that is a huge one. */
export function challenge(word: RulesWord, difficulty: number): View {
  const info = infoOf(word);
  const found = unlessRefused(() => Game.challenge(boardRules(word), 0, difficulty, anySeed()));
  const view =
    found &&
    using(found, (game) => {
      const size = sizeOf({ game: info, numbers: game.setupNumbers() });
      return size <= (formOf(info).mostDrawn ?? size) ? viewOf(game) : undefined;
    });
  if (view) return view;
  const advice = difficulty > 1 ? "a lower difficulty, or other rules" : "other rules";
  throw new Error(
    `these rules gave no challenge of difficulty ${difficulty} that fits the board. Try ${advice}`,
  );
}

export function start(word: RulesWord, numbers: BigInt64Array): View {
  return using(Game.new(boardRules(infoOf(word).word), numbers), viewOf);
}

export async function paste(
  word: RulesWord,
  pasted: Pasted,
): Promise<{ view: View; notes: Note[] }> {
  if (pasted.file.size > MOST_BYTES) throw new Error(`the board reads 4 MiB. ${TRY_SOLVING}`);
  const game = infoOf(word);
  const { setups, notes } = await read(game, game.maxSize, pasted);
  if (setups.length > 1) {
    notes.unshift({ text: `this is the first of ${count(setups.length, "games")}`, readings: [] });
  }
  return { view: start(word, setups[0]), notes };
}
