// Sets of rules: those that a word names, and those that the caller defines.

import { choice, utf8 } from "./arguments.js";
import { type DefinitionOptions, define, type Moves } from "./definition.js";
import { type Facts, type GameInfo, getFacts, type RulesWord } from "./facts.js";
import { KINDS, STATUSES } from "./generated/names.js";
import { Handle } from "./handle.js";
import { type ErrorCode, type Place, type Placed, StonegamesError, wasm } from "./native.js";
import { getSize, getText, Output, optional } from "./results.js";

/** A word of rules, which keeps nothing after the call, or `Rules`, which keep what they solve. */
export type AnyRules = RulesWord | Rules;

/** Makes a handle. If `word` is what the library refuses, the error says where and why. */
function blamingWord(word: string, make: () => number, prefixLength = 0): number {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof StonegamesError) || error.code !== "BAD_RULES") throw error;
    const column = new Output(Uint32Array);
    const limit = getText("rules_fault", utf8(word, "kind"), column);
    // No word names a defined game, so the library can say nothing of its changes.
    if (column.values[0] <= prefixLength) throw error;
    throw new StonegamesError(error.code, { limit, column: column.values[0] - prefixLength });
  }
}

function open(word: RulesWord): number {
  if (typeof word !== "string" || !word.includes(":")) choice(word, "kind", KINDS);
  return blamingWord(word, () => getSize("rules_new", utf8(word, "kind")));
}

/** What these rules know of a solve that has just failed with `code`. */
function lastFault(rules: number, code: ErrorCode): Place | undefined {
  const [cause, blamed] = [new Output(Int32Array), new Output(BigInt64Array)];
  const limit = getText("rules_last_fault", rules, cause, blamed);
  if (cause.values[0] !== STATUSES[code]) return undefined;
  const position = optional(blamed.values[0]);
  return position === null ? { limit } : { limit, position };
}

/** Lends `work` a new handle on rules, and then frees it. */
export function withHandle<T>(rules: number, work: (rules: Placed) => T): T {
  try {
    return work({ place: () => [rules], explain: (code) => lastFault(rules, code) });
  } finally {
    wasm.stonegames_rules_free(rules);
  }
}

export function withRules<T>(rules: AnyRules, work: (rules: Placed) => T): T {
  return rules instanceof Rules ? work(rules.argument) : withHandle(open(rules), work);
}

/** Only this module may hand a pointer to the constructor. */
const TRUSTED = Symbol();

/**
 * A set of rules that keeps what it has solved, for all its solves and games. It goes wherever a
 * word of rules does, and its games outlive it.
 */
export class Rules extends Handle {
  constructor(word: RulesWord);
  /** @internal */
  constructor(trust: typeof TRUSTED, pointer: number);
  constructor(word: RulesWord | typeof TRUSTED, pointer = 0) {
    super("rules", word === TRUSTED ? pointer : open(word));
  }

  /** A game of your own, from a function that lists the moves from a position. */
  static define(
    moves: Moves<number>,
    options?: DefinitionOptions<number> & { bigints?: false },
  ): Rules;
  /** The same, with functions that get each position as a bigint. */
  static define(
    moves: Moves<bigint>,
    options: DefinitionOptions<bigint> & { bigints: true },
  ): Rules;
  static define(moves: Moves<never>, options: DefinitionOptions<never> = {}): Rules {
    return new Rules(TRUSTED, define(moves, options));
  }

  /** @internal */
  get argument(): Placed {
    return this.lent(lastFault);
  }

  facts(): Facts {
    return getFacts(this.pointer);
  }

  /**
   * New rules with some settings changed, such as "handicap=fair" or "take=1..2:from=front". If only
   * the handicap changes, both share what they solve.
   */
  vary(changes: string): Rules {
    const [text, prefix] = [utf8(changes, "changes"), `${this.facts().kind ?? ""}:`];
    const make = () => getSize("rules_vary", this.pointer, text);
    return new Rules(TRUSTED, blamingWord(prefix + changes, make, prefix.length));
  }
}

/** The facts of the rules that a word names. */
export function gameInfo(word: RulesWord): GameInfo {
  return withRules(word, getFacts) as GameInfo;
}

/** Every game that the library plays, under its default rules. */
export const GAMES: readonly GameInfo[] = Object.freeze(KINDS.map(gameInfo));
