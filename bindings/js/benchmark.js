// Times the built package beside plain JavaScript: node benchmark.js

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { guessCost, viiMargin, viMargin } from "stonegames";
import * as textbook from "./test/textbook.js";

/** Microseconds a call, over about 20 ms. */
function time(work) {
  const start = performance.now();
  let calls = 0;
  do work(calls++);
  while (performance.now() - start < 20);
  return (1000 * (performance.now() - start)) / calls;
}

const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const show = (us) => (us < 1000 ? `${us.toPrecision(3)} µs` : `${(us / 1000).toPrecision(3)} ms`);

function compare(name, ours, baselineName, baseline) {
  const rounds = Array.from({ length: 11 }, () => [time(ours), time(baseline)]);
  const [a, b] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const ratio = a < b ? `${(b / a).toFixed(1)}× faster` : `${(a / b).toFixed(1)}× slower`;
  console.log(`| ${name} | ${show(a)} | ${baselineName} | ${show(b)} | ${ratio} |`);
}

console.log("| Work | Time | Baseline | Its time | Ratio |\n| --- | --- | --- | --- | --- |");

assert.equal(guessCost(1, 200), BigInt(textbook.guessCost(200)));
compare(
  "guess, n = 200",
  () => guessCost(1, 200),
  "cubic table",
  () => textbook.guessCost(200),
);

const { randoms, sum } = textbook;
// Short rows change from call to call, so that their branches cannot be learnt.
const short = Array.from({ length: 64 }, (_, seed) => [randoms(1000, 1, 1000, seed + 1)]);
const long = [[randoms(1e6, 1, 1000)]];
const pairs = (length) => [[randoms(length, 1, 100, 2), randoms(length, 1, 100, 3)]];
const sumBoth = (alice, bob) => sum(alice) + sum(bob);

// The work, our solver, its games, the baseline, and what checks the answers if that does not.
const CASES = [
  ["VII, 1,000", viiMargin, short, "quadratic table", textbook.viiMargin],
  ["VII, 10^6", viiMargin, long, "sum", sum, textbook.viiByFusion],
  ["VI, 10^5", viMargin, pairs(1e5), "sorting the stones", textbook.viBySorting],
  ["VI, 10^5", viMargin, pairs(1e5), "typed sort of sums", textbook.viMargin],
  ["VI, 10^6", viMargin, pairs(1e6), "sum", sumBoth, textbook.viMargin],
];

// Baselines always get plain arrays, which they read fastest.
for (const [name, solve, games, baselineName, baseline, check = baseline] of CASES) {
  const typed = games.map((rows) => rows.map((row) => Int32Array.from(row)));
  const cycle = (work, inputs) => (call) => work(...inputs[call % inputs.length]);
  for (const [type, inputs] of Object.entries({ Int32Array: typed, Array: games })) {
    for (const [i, rows] of inputs.entries())
      assert.equal(solve(...rows), BigInt(check(...games[i])));
    compare(`${name}, \`${type}\``, cycle(solve, inputs), baselineName, cycle(baseline, games));
  }
}

const dist = new URL("dist/", import.meta.url);
const modules = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".js"));
const code = Buffer.concat(modules.map((name) => readFileSync(new URL(name, dist))));
console.log(`\nThe package's code is ${Math.round(gzipSync(code).length / 1000)} KB gzipped.`);
