// From what is typed in the fields of a game's parameters to a word of rules, which has one strict
// spelling.

import type { GameInfo, Parameter, RulesWord } from "stonegames";

/** The text of each field that has been changed, by its parameter's key. */
export type Typed = Record<string, string>;

/** Every game of two scores has this parameter. */
export const HANDICAP = "handicap";

/** A field's text as a word spells it. An empty field is the default. */
export function spelled({ takesNumbers, choices }: Parameter, typed: string): string {
  let text = typed.trim().toLowerCase().replaceAll("−", "-").replaceAll(":", ";");
  if (takesNumbers) {
    text = text
      .replace(/(?<=\d)\s*(-|–|to|…|\.{2,3})\s*(?=\d)/g, "..")
      .replace(/(?<=\d)(\s|,|;|and|or)+(?=\d)/g, ",")
      .replace(/(?<=\d)[\s,;]+$/, "");
  }
  return text || choices[0];
}

/** The word for these rules with the typed changes. */
export function wordOf({ kind, parameters }: GameInfo, typed: Typed): RulesWord {
  const settings = parameters.flatMap((parameter) => {
    const setting = spelled(parameter, typed[parameter.key] ?? parameter.setting);
    return setting === parameter.choices[0] ? [] : [`${parameter.key}=${setting}`];
  });
  return [kind, ...settings].join(":") as RulesWord;
}

/** The same, but with a fair handicap if the game takes one and none is typed. */
export function fairWordOf(game: GameInfo, typed: Typed): RulesWord {
  return wordOf(game, { ...typed, [HANDICAP]: typed[HANDICAP]?.trim() || "fair" });
}
