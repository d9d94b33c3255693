// What the page tells a user about their input.

import type { StonegamesError } from "stonegames";

/** A refusal, with the ways to read the text if it is a doubt, or a note on what was left out. */
export interface Note {
  text: string;
  /** `result` is the game that comes of a reading, where that is quick to find. */
  readings: { flag: string; meaning: string; result?: string }[];
}

/** What was thrown, for a player, with any ways round it that the reader offers. */
export function noteOf(error: unknown): Note {
  const { name, message, limit, readings = [] } = error as Partial<StonegamesError & Note>;
  if (name === "NotReadableError" || name === "NotFoundError") {
    return { text: "the file has changed or gone since you chose it. Choose it again", readings };
  }
  return { text: limit ?? message ?? String(error), readings };
}
