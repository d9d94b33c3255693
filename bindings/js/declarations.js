// Turns the C header's names and numbers into TypeScript, so that none is typed twice.

/** Each list of names, by the prefix of its constants. A name's index is its number. */
const ENUMERATIONS = {
  KINDS: "GAME_",
  LABEL_IDS: "LABEL_",
  LAYOUTS: "LAYOUT_",
  LEVEL_NAMES: "LEVEL_",
  MEASURES: "MEASURE_",
  MOVE_KINDS: "MOVE_",
  PLAYERS: "PLAYER_",
  SHAPES: "SHAPE_",
  OBJECTIVES: "OBJECTIVE_",
  OUTCOMES: "OUTCOME_",
  BISECT_STATES: "BISECT_",
  SEARCH_KINDS: "(?=THREE_WAY$|PASS_FAIL$)",
};
const HYPHENATED = ["OBJECTIVES", "SEARCH_KINDS"];

/** The lines of two modules: the public `constants`, and the `names` that the package uses itself. */
export function declarations(header) {
  const defined = Array.from(
    header.matchAll(/((?:^\/\/.*\n)*)#define STONEGAMES_(\w+) (\d+)/gm),
    ([, comment, name, value]) => ({ comment: comment.replace(/\s*\/\/|\n/g, ""), name, value }),
  );
  const named = (pattern) => defined.filter(({ name }) => pattern.test(name));

  function constant({ comment, name, value }, isBig = !Number.isSafeInteger(Number(value))) {
    return `/**${comment} */\nexport const ${name} = ${value}${isBig ? "n" : ""};`;
  }

  function enumeration([list, prefix]) {
    const [pattern, names] = [new RegExp(`^${prefix}`), []];
    for (const { name, value } of named(pattern)) {
      const word = name.replace(pattern, "").toLowerCase();
      names[value] = HYPHENATED.includes(list) ? word.replaceAll("_", "-") : word;
    }
    return `export const ${list} = ${JSON.stringify(names)} as const;`;
  }

  const functions = header.matchAll(/^stonegames_status stonegames_(\w+)\(/gm);
  const statuses = named(/^ERR_/).map(({ name, value }) => `${name.slice(4)}: ${value}`);
  return {
    constants: [
      ...named(/^(MAX|DEFAULT)_/).map((limit) => constant(limit)),
      // A move is a bigint everywhere.
      ...named(/^(LEFT|RIGHT|LOWER|HIGHER|CORRECT)$/).map((move) => constant(move, true)),
    ],
    names: [
      `export type FunctionName = ${Array.from(functions, ([, name]) => `"${name}"`).join(" | ")};`,
      ...Object.entries(ENUMERATIONS).map(enumeration),
      "export type GameKind = (typeof KINDS)[number];",
      ...named(/^(TEXT_LEN|LESSON_LEN|STEP_\w+)$/).map((number) => constant(number)),
      `export const STATUSES = { ${statuses.join(", ")} };`,
    ],
  };
}
