// All use of the library is in this worker, so the page never stalls.

import { GAMES, LEVELS, MAX_DIFFICULTY, MAX_STRENGTH } from "stonegames";
import { noteOf } from "../note.ts";
import { lesson } from "./lesson.ts";
import { goTo, load, play, playLine, reply } from "./record.ts";
import { mostSolved, solveGenerated, solvePasted } from "./solve.ts";
import { challenge, deal, paste, start } from "./start.ts";
import { strategy } from "./strategy.ts";

const catalogue = () => ({
  games: GAMES,
  levels: LEVELS,
  maxDifficulty: MAX_DIFFICULTY,
  maxStrength: MAX_STRENGTH,
});
const calls = {
  catalogue,
  challenge,
  deal,
  goTo,
  lesson,
  load,
  mostSolved,
  paste,
  play,
  playLine,
  reply,
  start,
  strategy,
  solveGenerated,
  solvePasted,
};

export type Calls = typeof calls;
export type Catalogue = ReturnType<typeof catalogue>;

addEventListener("message", async (event: MessageEvent<[number, keyof Calls, unknown[]]>) => {
  const [id, name, args] = event.data;
  try {
    postMessage({ id, result: await Reflect.apply(calls[name], undefined, args) });
  } catch (error) {
    postMessage({ id, error: noteOf(error) });
  }
});
