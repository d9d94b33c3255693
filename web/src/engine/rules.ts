// From the page's words of rules to the library's rules.

import { type GameInfo, gameInfo, Rules, type RulesWord, StonegamesError } from "stonegames";

/** The facts of a word that a form has spelled. A refusal names the field at fault. */
export function infoOf(word: RulesWord): GameInfo {
  try {
    return gameInfo(word);
  } catch (error) {
    if (!(error instanceof StonegamesError) || error.code !== "BAD_RULES") throw error;
    const [kind, ...settings] = word.split(":");
    const setting = settings[word.slice(0, (error.column ?? 1) - 1).split(":").length - 2] ?? "";
    const { parameters } = gameInfo(kind as RulesWord);
    const field = parameters.find(({ key }) => setting.startsWith(`${key}=`));
    throw field ? new Error(`\`${field.meaning}\` cannot be that: ${error.limit}`) : error;
  }
}

let held: { word: RulesWord; rules: Rules } | undefined;

/**
 * The rules of the game on the board. They are held from one move to the next, because some take
 * seconds to solve. Asking for other rules frees them.
 */
export function boardRules(word: RulesWord): Rules {
  if (held?.word !== word) {
    const rules = new Rules(word);
    held?.rules.free();
    held = { word, rules };
  }
  return held.rules;
}
