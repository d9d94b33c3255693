// What a set of rules says of itself.

import { choice } from "./arguments.js";
import {
  type GameKind,
  KINDS,
  LABEL_IDS,
  LAYOUTS,
  LEVEL_NAMES,
  MEASURES,
  PLAYERS,
  SHAPES,
} from "./generated/names.js";
import { type Argument, staticText, wasm } from "./native.js";
import { getStruct } from "./results.js";

/** A game's name, and then `:key=value` for each parameter that is not its default. */
export type RulesWord = GameKind | `${GameKind}:${string}`;

/** Alice, or the guesser, is first. */
export type Player = (typeof PLAYERS)[number];

/**
 * A set-up is `[low, high]`, `[pile]`, the stones, all of Alice's values and then Bob's, or the
 * positions of a game that you define.
 */
export type Shape = (typeof SHAPES)[number];

/** A margin is the first player's lead, minus their cost, their score, or 1 or -1 for a win. */
export type Measure = (typeof MEASURES)[number];

/** How a game's pieces lie. */
export type Layout = (typeof LAYOUTS)[number];

/** A stable id for a verb, a question, an ending or a state. */
export type Label = (typeof LABEL_IDS)[number];
/** The English of each label. A translation is another such table. */
export const LABELS = Object.freeze(
  Object.fromEntries(LABEL_IDS.map((id, i) => [id, staticText(wasm.stonegames_label_text(i))])),
) as Readonly<Record<Label, string>>;

/** How well an opponent plays. */
export const LEVELS = Object.freeze(LEVEL_NAMES);
export type Level = (typeof LEVELS)[number];

/** What `key=` may set in a word of rules. */
export interface Parameter {
  readonly key: string;
  /** A label for its field in a form. */
  readonly meaning: string;
  /** The words that it may be, with the default first. */
  readonly choices: readonly string[];
  /** What it is in the rules that were asked about. */
  readonly setting: string;
  /** Whether it may also be a list such as `1,3,5..8`. */
  readonly takesNumbers: boolean;
  /** Whether it may also be any one whole number. */
  readonly takesAmount: boolean;
}

/** All that is known of a set of rules before a game starts. */
export interface Facts {
  /** Null for a game that you define. */
  readonly kind: GameKind | null;
  /** The rules that were asked about, in the one spelling that equal rules have. */
  readonly word: string;
  readonly title: string;
  /** A few sentences, which say who wins. */
  readonly rules: string;
  readonly players: Readonly<Record<Player, string>>;
  /** Whether the first player makes every move. */
  readonly isAlone: boolean;
  readonly measure: Measure;
  readonly shape: Shape;
  /** What each number of a set-up may be. */
  readonly least: bigint;
  readonly greatest: bigint;
  /** The most stones, or numbers in a range. */
  readonly maxSize: bigint;
  readonly layout: Layout;
  /** What the game calls its greedy level, and that level's rule. */
  readonly greed: Readonly<{ name: string; rule: string }>;
  readonly parameters: readonly Parameter[];
}

/** The facts of rules that a word names. */
export interface GameInfo extends Facts {
  readonly kind: GameKind;
  readonly word: RulesWord;
  readonly shape: Exclude<Shape, "positions">;
  readonly layout: Exclude<Layout, "positions">;
}

const PARAMETER_BYTES = 28;
const FACTS_BYTES = 88;

function getParameter(rules: Argument, index: number): Parameter {
  const fields = getStruct(PARAMETER_BYTES, "rules_parameter", rules, index);
  const [key, meaning, choices, setting] = Array.from(new Uint32Array(fields, 4, 4), staticText);
  const [takesNumbers, takesAmount] = Array.from(new Int32Array(fields, 20), Boolean);
  return { key, meaning, choices: choices.split(" "), setting, takesNumbers, takesAmount };
}

export function getFacts(handle: Argument): Facts {
  const fields = getStruct(FACTS_BYTES, "rules_facts", handle);
  const [kind, shape, measure, layout, isAlone, parameters] = new Int32Array(fields, 4, 6);
  const [least, greatest, maxSize] = new BigInt64Array(fields, 32, 3);
  const texts = Array.from(new Uint32Array(fields, 56, 7), staticText);
  const [word, title, rules, first, second, name, rule] = texts;
  return {
    kind: KINDS[kind] ?? null,
    word,
    title,
    rules,
    players: { first, second },
    isAlone: isAlone !== 0,
    measure: MEASURES[measure],
    shape: SHAPES[shape],
    least,
    greatest,
    maxSize,
    layout: LAYOUTS[layout],
    greed: { name, rule },
    parameters: Array.from({ length: parameters }, (_, index) => getParameter(handle, index)),
  };
}

/** The argument `you` of the calls that speak to a player. */
export const spokenTo = (you?: Player): number =>
  you === undefined ? -1 : choice(you, "you", PLAYERS);
