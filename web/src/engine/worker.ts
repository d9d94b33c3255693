// All use of the library is in this worker, so the page never stalls.

import { GAMES } from "stonegames";
import { deal, goTo, load, paste, play, reply } from "./record.ts";
import { limits } from "./setups.ts";
import { solveGenerated, solvePasted } from "./solve.ts";
import { strategy } from "./strategy.ts";

const games = () => GAMES.map((game) => ({ ...game, most: limits(game.kind).size }));
const calls = {
  games,
  deal,
  goTo,
  load,
  paste,
  play,
  reply,
  strategy,
  solveGenerated,
  solvePasted,
};

export type Calls = typeof calls;
export type Catalogue = ReturnType<typeof games>;

addEventListener("message", (event: MessageEvent<[number, keyof Calls, unknown[]]>) => {
  const [id, name, args] = event.data;
  try {
    postMessage({ id, result: Reflect.apply(calls[name], undefined, args) });
  } catch (error) {
    postMessage({ id, error: error instanceof Error ? error.message : String(error) });
  }
});
