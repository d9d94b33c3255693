// The address's fragment, which holds the game. docs/javascript.md describes it.

import type { Level } from "stonegames";

/** Arrow keys choose each one that they pass, and only `both` never sets the computer moving. */
export const SIDES = ["first", "both", "second"] as const;

/** One of the library's levels, or a strength. */
export type Opponent = Level | number;

/** How one game is played. */
export interface Settings {
  side: (typeof SIDES)[number];
  opponent: Opponent;
  /** Whether only best moves are played, against the perfect level in place of the `opponent`. */
  isChallenge: boolean;
  /** How many moves the page made, to reach a cell of the table. They are not graded. */
  given: number;
}

export const UNTOUCHED = { isChallenge: false, given: 0 };
export const USUAL_SETTINGS: Settings = { side: "first", opponent: "medium", ...UNTOUCHED };

export interface Link extends Settings {
  /** How many of the saved moves are on the board. By default all are. */
  at?: number;
  saved: string;
}

const NEWEST = "4";
const VERSIONS = ["1", "2", "3", NEWEST];

/** The save comes last, so that its checksum catches a link that was cut off. */
export function writeLink({ side, opponent, isChallenge, given, at, saved }: Link): string {
  const fields = new URLSearchParams({ v: NEWEST, side });
  fields.set(typeof opponent === "number" ? "strength" : "level", String(opponent));
  if (given > 0) fields.set("given", String(given));
  if (isChallenge) fields.set("challenge", "yes");
  if (at !== undefined) fields.set("at", String(at));
  fields.set("game", saved.trim().replace(/\s+/g, " "));
  return `#${fields}`;
}

export function readLink(
  fragment: string,
  { levels, maxStrength }: { levels: readonly Level[]; maxStrength: number },
): Link {
  const fields = new URLSearchParams(fragment.slice(1));
  const take = (name: string) => {
    const values = fields.getAll(name);
    fields.delete(name);
    if (values.length > 1) throw new Error(`it has “${name}” twice`);
    return values.at(0);
  };
  const pick = <T extends string>(name: string, choices: readonly T[], usual: T) => {
    const value = (take(name) ?? usual) as T;
    if (choices.includes(value)) return value;
    throw new Error(`its ${name} is “${value.slice(0, 40)}”, not one of ${choices.join(", ")}`);
  };
  if (!VERSIONS.includes(take("v") ?? "1")) throw new Error("it needs a later version of the page");
  const side = pick("side", SIDES, USUAL_SETTINGS.side);
  const whole = (name: string, meaning: string) => {
    const digits = take(name);
    if (!/^\d{1,9}$/.test(digits ?? "0")) throw new Error(`its ${meaning} is not a number`);
    return digits === undefined ? undefined : Number(digits);
  };
  const strength = whole("strength", "strength");
  if ((strength ?? 0) > maxStrength) throw new Error(`its strength is above ${maxStrength}`);
  const opponent = strength ?? pick("level", levels, USUAL_SETTINGS.opponent as Level);
  // Before version 4, a challenge was called a puzzle.
  const flag = fields.has("puzzle") ? "puzzle" : "challenge";
  const isChallenge = pick(flag, ["yes", "no"], "no") === "yes";
  const [given = 0, at] = ["given", "at"].map((name) => whole(name, "move number"));
  const saved = take("game");
  if (saved === undefined) throw new Error("it holds no game");
  for (const name of fields.keys()) throw new Error(`“${name.slice(0, 40)}” does not belong in it`);
  // Whatever made the link clickable may have taken in the punctuation after it.
  return { side, opponent, isChallenge, given, at, saved: findSave(saved) ?? saved };
}

/** The fragment of a pasted link, which mail may have wrapped, or put among other words. */
export function findLink(text: string): string | undefined {
  const link = /#(v|side|level|strength|challenge|puzzle|given|at|game)=[\w%+&=.,:-]*/.exec(
    text.replace(/\s/g, ""),
  );
  return link?.[0].replace(/(check(\+|%0A|%20)[\da-f]{8})[^&]*/, "$1");
}

/** A save among other words. One that is not whole is found too, so that the library says why. */
export function findSave(text: string): string | undefined {
  const whole = /\bstonegames\s+\d+\s+game\b.*?\bcheck\s+[\da-f]{8}\b/s;
  const started = /^\s*stonegames\b.*|(?<=\n)\s*stonegames \d+\s+game\b.*/s;
  return (whole.exec(text) ?? started.exec(text))?.[0];
}
