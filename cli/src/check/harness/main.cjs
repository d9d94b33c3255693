// Calls a LeetCode solution on each case on standard input, and writes a line for each answer.

const { openSync, readFileSync, writeSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

const [filename, name, arity, answers] = process.argv.slice(2);
const values = readFileSync(0, "utf8").trim().split("\n");
const out = openSync(answers, "a");

const own = { exports: {} };
Object.assign(globalThis, { require, module: own, exports: own.exports });

function load() {
  runInThisContext(readFileSync(filename, "utf8"), { filename });
  const [solve, Solution] = [name, "Solution"].map((wanted) =>
    runInThisContext(`typeof ${wanted} === "function" && ${wanted}`),
  );
  if (!solve && !Solution) {
    throw `There is no function ${name}, and no class Solution, at the top level.`;
  }
  return solve || ((...values) => new Solution()[name](...values));
}

try {
  const solve = load();
  for (let start = 0; start < values.length; start += Number(arity)) {
    const answer = solve(...values.slice(start, start + Number(arity)).map((v) => JSON.parse(v)));
    const isPlain = typeof answer !== "string" && typeof answer !== "object";
    writeSync(out, `${(isPlain ? String(answer) : JSON.stringify(answer)).replace(/\s+/g, " ")}\n`);
  }
} catch (error) {
  const lines = String(error?.stack ?? error).split("\n");
  const isAuthors = (line) => !/^\s+at /.test(line) || line.includes(filename);
  console.error(lines.filter(isAuthors).join("\n"));
  process.exitCode = 1;
}
