// The page reads what the command reads. `reader/tests/texts.jsonl` has the right results.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, resultText, solve } from "stonegames";
import {
  assertAccessible,
  button,
  frames,
  link,
  NARROW_PHONE,
  paste,
  reading,
  says,
  shared,
  TOUCH_PHONE,
  visit,
} from "./page.js";

const TABLE = readFileSync(new URL("../../reader/tests/texts.jsonl", import.meta.url), "utf8");
const CASES = TABLE.trimEnd().split("\n").map(JSON.parse);
const START = link(Game.vii([1, 2]), { side: "both" });

const plain = (words) => words.toLowerCase().replaceAll(",", "").replace("−", "-");
const choose = (page, where, bytes) =>
  page
    .locator(where)
    .getByLabel("Choose a file")
    .setInputFiles({ name: "stones.csv", mimeType: "text/csv", buffer: Buffer.from(bytes) });

/** Runs in the page, which saves a dozen round trips for each text. */
async function solveEach(cases) {
  const [select, input, result] = ["select", "[type=file]", ".result"].map((part) =>
    document.querySelector(`.solve ${part}`),
  );
  const nextTask = () => new Promise((done) => setTimeout(done));
  const shown = [];
  for (const { game, text } of cases) {
    select.value = game;
    select.dispatchEvent(new Event("change"));
    await nextTask();
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "stones.csv"));
    input.files = transfer.files;
    await new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (result.querySelector(".answer, [role=alert]")) done(observer.disconnect());
      });
      observer.observe(result, { childList: true, subtree: true });
      input.dispatchEvent(new Event("change"));
    });
    const answers = Array.from(result.querySelectorAll(".answer"), (p) => p.textContent);
    shown.push({ answers, words: result.textContent });
  }
  return shown;
}

test("every text of the table gives the command's results", async (t) => {
  const page = await visit(t, START);
  const cases = CASES.filter(({ flags }) => !flags);
  assert.ok(cases.length > 200);
  const shown = await page.evaluate(solveEach, cases);
  for (const [index, { game, text, games, refusal, note }] of cases.entries()) {
    const outcomes = (games?.split(" | ") ?? []).map((setup) => {
      const numbers = (setup.match(/-?\d+/g) ?? []).map(BigInt);
      return plain(resultText(game, solve(game, numbers)));
    });
    assert.deepEqual(shown[index].answers.map(plain), outcomes, text);
    const [line, column] = refusal ?? note ?? [];
    if (line) assert.match(shown[index].words, new RegExp(`line ${line}, column ${column}:`, "i"));
  }
});

test("a doubt is a question, with a button for each reading", async (t) => {
  const page = await visit(t, START, NARROW_PHONE);
  await paste(page, "3\n1\n2\n5");
  await says(page, ".readings", "How should it be read?");
  await assertAccessible(page);
  await reading(page, "It is a count 3 stones: 1 2 5").click();
  await page.locator(".stones li").nth(2).waitFor();
  assert.deepEqual([...(await shared(page)).setupNumbers()], [1n, 2n, 5n]);

  await page.getByLabel("a game to solve").fill("year,<b>kg</b> net\n2019,40\n2023,15\n2024,70");
  await button(page, "Solve").click();
  await reading(page, "<b>kg</b> net").click();
  await says(page, ".result", "3 stones: 40 15 70");
  await page.getByLabel("a game to solve").fill("Name,kg\nRubin,9\nOpal,2\nSumme,11");
  await button(page, "Solve").click();
  await reading(page, "Keep the last row 3 stones: 9 2 11").waitFor();
  assert.equal(await page.locator(".answer").count(), 0);
  await reading(page, "Drop the last row").click();
  await says(page, ".result [role=status]", "2 stones: 9 2");
  await page.getByLabel("a game to solve").fill("1,200\n3,400");
  await button(page, "Solve").click();
  await reading(page, "They are separate numbers").waitFor();
  await assertAccessible(page);
  await reading(page, "Commas group thousands").click();
  await says(page, ".result", "2 stones: 1200 3400");
});

test("each long paste has a tag in the box, and is read whole until that is deleted", async (t) => {
  const page = await visit(t, START, { permissions: ["clipboard-read", "clipboard-write"] });
  const box = page.getByLabel("a game to solve");
  await page.evaluate(() => navigator.clipboard.writeText("7\n".repeat(300_000)));
  await box.fill("8\n");
  await page.keyboard.press("Control+v");
  await page.keyboard.press("Control+v");
  assert.match(await box.inputValue(), /^8\n(⟦paste \d: 599,999 bytes⟧\n){2}$/);
  await button(page, "Solve").click();
  await says(page, ".result", "600,001 stones: 8 7 7");
  await box.press("Control+End");
  for (const key of ["Shift+ArrowUp", "Delete"]) await box.press(key);
  await button(page, "Solve").click();
  await says(page, ".result", "300,001 stones: 8 7 7");
  await box.fill("5 3");
  await button(page, "Solve").click();
  await says(page, ".result", "2 stones: 5 3");
});

test("a file is chosen or dropped, whatever saved it", async (t) => {
  const page = await visit(t, START);
  await choose(page, ".solve", Buffer.from("\ufeffweight\r\n5\r\n3\r\n1\r\n", "utf16le"));
  await says(page, ".result", "3 stones: 5 3 1");
  await choose(page, ".solve", [0x50, 0x4b, 3, 4]);
  await says(page, ".result", "binary file");

  const dataTransfer = await page.evaluateHandle((saved) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([saved], "game.txt"));
    return transfer;
  }, Game.ring([4, 5, 6]).save());
  await page.getByLabel("or a saved game").dispatchEvent("drop", { dataTransfer });
  await page.locator(".circle").waitFor();
  await choose(page, ".side", "Input: [1,2,3,4]\nOutput: 2\nInput: [9]\nOutput: 9");
  await says(page, ".note", "the first of 2 games");
});

async function solveText(page, text) {
  await page.getByLabel("a game to solve").fill(text);
  await button(page, "Solve").click();
}

test("notes stand below the answer, which stays in view", async (t) => {
  const page = await visit(t, START, { ...NARROW_PHONE, hasTouch: true });
  const titles = Array.from({ length: 10 }, (_, at) => `Weighed on day ${at + 1} of the long trip`);
  await solveText(page, `${titles.join("\n")}\n9 2 6`);
  await page.locator(".result .note").nth(9).waitFor();
  await frames(page);
  const answer = await page.locator(".answer").boundingBox();
  assert.ok(answer.y >= 0 && answer.y + answer.height <= NARROW_PHONE.viewport.height);
  assert.ok(answer.y < (await page.locator(".result .note").first().boundingBox()).y);
});

test("an edit takes away the old text's answer, and stops its solve", async (t) => {
  const page = await visit(t, START, TOUCH_PHONE);
  const box = page.getByLabel("a game to solve");
  await solveText(page, "9 2 6");
  await page.locator(".answer").waitFor();
  await box.press("1");
  await page.locator(".answer").waitFor({ state: "detached" });

  // The edit comes in the same task as the click, so the solve cannot have ended.
  await box.fill("3\n9\n2\n6");
  await box.evaluate((textarea) => {
    textarea.form.requestSubmit();
    textarea.value = "5 3";
    textarea.dispatchEvent(new Event("input"));
  });
  await frames(page);
  assert.equal(await page.locator(".result").innerText(), "Pick a size, or paste a game.");

  await page.locator(".solve").getByRole("button", { name: "1,000", exact: true }).click();
  await page.locator(".answer").waitFor();
  await box.press("1");
  await frames(page);
  assert.equal(await page.locator(".answer").count(), 1);
});

test("a file does not run into what is typed, and its tag copies as its text", async (t) => {
  const page = await visit(t, START, {
    ...TOUCH_PHONE,
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const box = page.getByLabel("a game to solve");
  await choose(page, ".solve", "9\n2\n6");
  await says(page, ".result", "3 stones: 9 2 6");
  for (const key of ["Control+End", "7"]) await box.press(key);
  await button(page, "Solve").click();
  await says(page, ".result", "4 stones: 9 2 6 7");
  for (const key of ["Control+a", "Control+x"]) await box.press(key);
  await page.waitForFunction(() => document.querySelector(".solve textarea").value === "");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "9\n2\n6\n7");
});

test("a no-break space shows as a space, and its two readings differ", async (t) => {
  const page = await visit(t, START, TOUCH_PHONE);
  await solveText(page, "1\u00a0200");
  await says(page, ".result", "“1 200”");
  await reading(page, "1 stone: 1200").waitFor();
  await reading(page, "2 stones: 1 200").waitFor();
});

test("a file with too many stones is refused by its start", async (t) => {
  const page = await visit(t, link(Game.ii([1, 2]), { side: "both" }), TOUCH_PHONE);
  // If all of it were read, its last byte would be refused as binary.
  await choose(page, ".solve", `${"7 ".repeat(2_000_000)}\0`);
  await says(page, ".result", "at most 10,000 stones");
});
