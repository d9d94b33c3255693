import assert from "node:assert/strict";
import { test } from "node:test";
import { runnerImport } from "vite";

const { readSetup } = (await runnerImport("./src/engine/read.ts")).module;
const read = (kind, text) =>
  readSetup(kind, text, { size: kind === "guess" ? 10n ** 17n : 100n, leastStone: -(2n ** 31n) });

test("a row is read as people have it", () => {
  for (const text of [
    "5 3 1 4 2",
    "[5,3,1,4,2]",
    "{5, 3, 1, 4, 2};",
    "stones = [5, 3, 1, 4, 2]",
    "n = 5, stones = [5, 3, 1, 4, 2]",
    "5\n5 3 1 4 2\n",
    "\ufeff5;3;1;4;2\r\n",
    "5\t3\t1\t4\t2",
    "5.0\r3\r1\r\r4\r+2",
    "[\n\t5,\n\t3, 1,\n\t4, 2,\n]",
  ]) {
    assert.deepEqual([...read("vii", text).stones], [5, 3, 1, 4, 2], text);
  }
  assert.deepEqual([...read("vii", "−7,-2147483648,100,200").stones], [-7, -(2 ** 31), 100, 200]);
  assert.deepEqual([...read("vii", "[]").stones], []);
});

test("two rows, a range and a pile are read", () => {
  for (const text of ["1 3\n2 1", "2\n1 3\n2 1", "aliceValues = [1,3], bobValues = [2,1]"]) {
    assert.deepEqual(read("vi", text), {
      kind: "vi",
      alice: Int32Array.of(1, 3),
      bob: Int32Array.of(2, 1),
    });
  }
  for (const text of ["1..100", "1 .. 100", "1, 100", "n = 100", "10^2", "1e2"]) {
    assert.deepEqual(read("guess", text), { kind: "guess", low: 1n, high: 100n }, text);
  }
  assert.equal(read("guess", "99999999999999999").high, 10n ** 17n - 1n);
  assert.equal(read("iv", "n = 7").pile, 7n);
});

test("nothing is skipped or guessed at", () => {
  for (const [kind, text, message] of [
    ["vii", " \n", /no numbers/],
    ["vii", "5 1.5", /line 1, column 3: “1.5” is not a whole number/],
    ["vii", "5\n1.000", /line 2, column 1: “1.000” is not/],
    ["vii", "5 3x 1", /column 3: “3x”/],
    ["vii", "5 - 3", /“-” is not/],
    ["vii", "5-3", /“5-3” is not/],
    ["vii", "0x10", /is not a whole/],
    ["vii", "1..5", /“..” is not/],
    ["vii", "1 2 ...", /is not a whole/],
    ["vii", "3000000000", /not from -2147483648 to 2147483647/],
    ["vii", "5,,3", /column 3: a number is missing/],
    ["vii", ",5", /a number is missing/],
    ["vii", "5\t\t3", /a cell is empty/],
    ["vii", "\t5\t3", /a cell is empty/],
    ["vii", "[5, 3", /column 1: this bracket is never closed/],
    ["vii", "[5, 3}", /closes nothing/],
    ["vii", "[[5], [3]]", /nested/],
    ["vii", "[5, 3] 7", /column 8: this game takes one row/],
    ["vii", "[5, 3] x =", /nothing follows/],
    ["vii", "1,000", /thousands/],
    ["vii", "1,200 3,400", /separators are mixed/],
    ["vii", "1,5; 2,5", /separators are mixed/],
    ["vii", "1,200, 3,400", /may group digits/],
    ["vii", "5 1\u202f200", /column 4: this may group digits/],
    ["vii", "1,200\n3,400", /one row/],
    ["vii", "3\n1\n2\n5", /a count or a stone/],
    ["vii", "4\n1 2 5", /not the count, as 3 stones follow/],
    ["vii", "1 ".repeat(101), /column 201: the limit here is 100 stones/],
    ["vi", "1 2 3", /two rows/],
    ["vi", "1 2\n3 4\n5 6", /line 3, column 1: this game takes two rows/],
    ["vi", "1 2\n3", /differ in length: 2 and 1/],
    ["vi", "bob = [1], alice = [2]", /Alice’s values must come first/],
    ["guess", "1,500", /may group digits/],
    ["guess", "5..", /no end/],
    ["guess", "..5", /missing/],
    ["guess", "9..5", /“5” is not from 9/],
    ["guess", "1 2 3", /column 5: this game takes a range/],
    ["guess", "10^18", /not from 1 to 100000000000000000/],
    ["iv", "1 2", /one number/],
  ]) {
    assert.throws(() => read(kind, text), message, text);
  }
});
