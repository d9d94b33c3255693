// How each game is named, dealt and scored on the page. The rules are the library's.

import type { GameKind } from "stonegames";

/** What the library's margin stands for. */
export type Measure = "margin" | "winner" | "cost" | "score";

export interface Look {
  tab: string;
  measure: Measure;
  /** What a game's size counts. */
  unit: "stones" | "numbers";
  /** The size of a dealt game, and the most that the slider offers. */
  size: [usual: number, most: number];
  /** The least and the greatest value of a dealt stone. */
  values: [number, number];
  example: string;
}

const USUAL = {
  measure: "margin",
  unit: "stones",
  size: [8, 30],
  values: [1, 20],
  example: "5 3 1 4 2",
} satisfies Partial<Look>;

/** In the order of the tabs. */
export const LOOKS: Record<GameKind, Look> = {
  ring: { ...USUAL, tab: "Ring", size: [11, 20] },
  guess: {
    ...USUAL,
    tab: "Guess",
    measure: "cost",
    unit: "numbers",
    size: [20, 100],
    example: "1..200",
  },
  ends: { ...USUAL, tab: "Ends" },
  ii: { ...USUAL, tab: "II" },
  iii: { ...USUAL, tab: "III", values: [-9, 15] },
  iv: { ...USUAL, tab: "IV", measure: "winner", size: [40, 100], example: "50" },
  v: { ...USUAL, tab: "V", measure: "score", values: [1, 9] },
  vi: { ...USUAL, tab: "VI", example: "[2, 4, 3]\n[1, 6, 7]" },
  vii: { ...USUAL, tab: "VII" },
  viii: { ...USUAL, tab: "VIII", values: [-12, 12] },
  ix: { ...USUAL, tab: "IX", measure: "winner", values: [1, 9] },
};
