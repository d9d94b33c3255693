// How a game is drawn and labelled. All that it is, and all its words, come from the library.

import type { GameInfo, GameKind } from "stonegames";

export const FIRST_GAME = "ring";

/** The LeetCode problems that a game is known by. */
export const PROBLEMS: Partial<Record<GameKind, string>> = {
  guess: "375",
  ends: "486 and 877",
  ii: "1140",
  iii: "1406",
  iv: "1510",
  v: "1563",
  vi: "1686",
  vii: "1690",
  viii: "1872",
  ix: "2029",
};

/** "VII" or "Ring". */
export function tabName({ kind }: GameInfo): string {
  return /^[ivx]+$/.test(kind) ? kind.toUpperCase() : kind[0].toUpperCase() + kind.slice(1);
}

export interface Form {
  /** What a game's size counts. */
  unit: "stones" | "numbers" | "heaps";
  /** The sizes that the slider offers, and the largest that the board can draw. */
  dealt: [number, number];
  mostDrawn?: number;
  example: string;
}

const FORMS: Record<GameInfo["shape"], Form> = {
  range: { unit: "numbers", dealt: [3, 100], example: "1..200" },
  pile: { unit: "stones", dealt: [3, 100], mostDrawn: 100_000, example: "50" },
  stones: { unit: "stones", dealt: [3, 20], mostDrawn: 100, example: "5 3 1 4 2" },
  values: { unit: "stones", dealt: [3, 20], mostDrawn: 100, example: "[2, 4, 3]\n[1, 6, 7]" },
};
const HEAPS: Form = { unit: "heaps", dealt: [1, 5], mostDrawn: 20, example: "3 4 5" };

export function formOf({ shape, layout }: GameInfo): Form {
  return layout === "heaps" && shape === "stones" ? HEAPS : FORMS[shape];
}
