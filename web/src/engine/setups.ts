// Deals games, and knows how large they can be.

import type { GameKind, Setup } from "stonegames";
import * as library from "stonegames";
import { LOOKS } from "../looks.ts";
import type { Limits } from "./read.ts";

const MOST: Partial<Record<GameKind, number | bigint>> = {
  guess: library.MAX_NUMBER,
  ii: library.MAX_II_STONES,
  v: library.MAX_V_STONES,
};

export function limits(kind: GameKind): Limits {
  return { size: BigInt(MOST[kind] ?? 10 ** 7), leastStone: kind === "v" ? 0n : -(2n ** 31n) };
}

export function randomSetup(kind: GameKind, size: bigint, [min, max] = LOOKS[kind].values): Setup {
  if (kind === "guess") return { kind, low: 1n, high: size };
  if (kind === "iv") return { kind, pile: size };
  const deal = () => {
    const stones = new Int32Array(Number(size));
    for (let i = 0; i < stones.length; i++) {
      stones[i] = min + Math.floor(Math.random() * (max - min + 1));
    }
    return stones;
  };
  return kind === "vi" ? { kind, alice: deal(), bob: deal() } : { kind, stones: deal() };
}

export function sizeOf(setup: Setup): bigint {
  if (setup.kind === "guess") return setup.high - setup.low + 1n;
  if (setup.kind === "iv") return setup.pile;
  return BigInt((setup.kind === "vi" ? setup.alice : setup.stones).length);
}
