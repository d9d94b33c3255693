// The packed tarball, as a user has it: installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { VERSION } from "stonegames";
import { build, createServer, preview } from "vite";
import config from "../vite.config.js";
import { launch } from "./browser.js";

const tarball = resolve(config.build.outDir, `../stonegames-${VERSION}.tgz`);
const root = mkdtempSync(join(tmpdir(), "stonegames-"));
const write = (name, text) => writeFileSync(join(root, name), text);
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" });

const PROGRAM = `import { viiMargin, guessCost, Game } from "stonegames";
const margin: bigint = viiMargin([5, 3, 1, 4, 2]);
document.body.append([margin, guessCost(1, 200), Game.vii([5, 1]).bestMove()].join(" "));`;

before(() => {
  write("package.json", '{ "type": "module" }');
  write("index.html", '<body><script type="module" src="main.ts"></script>');
  write("main.ts", PROGRAM);
  run("npm", "install", "--offline", "--no-audit", tarball);
});
after(() => rmSync(root, { recursive: true }));

test("it is under 400 KB, with no dependency", () => {
  assert.ok(readFileSync(tarball).length < 400_000);
  assert.equal(run("npm", "ls", "--all", "--parseable").trim().split("\n").length, 2);
});

test("it and the site carry the licences of what they hold", () => {
  const text = (...path) => readFileSync(join(...path), "utf8");
  const [installed, site] = [join(root, "node_modules/stonegames"), config.build.outDir];
  assert.match(text(installed, "LICENSE"), /MIT/);
  for (const folder of [installed, site]) {
    assert.match(text(folder, "licences/rust/COPYRIGHT-library.html"), /dlmalloc/);
  }
  for (const font of ["@fontsource/fraunces", "@fontsource-variable/figtree"]) {
    assert.match(text(site, "licences", font, "LICENSE"), /Open Font License/);
  }
  assert.match(readdirSync(join(site, "licences")).join(), /encoding_rs.*preact.*stonegames/);
});

test("the manual's examples print what they say, in Node", () => {
  const examples = [...readFileSync("../docs/javascript.md", "utf8").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(examples.length > 0);
  for (const [, code] of examples) {
    write("example.js", code);
    const expected = Array.from(
      code.matchAll(/console\.log\(.*\); +\/\/ (.*)/g),
      ([, line]) => line,
    );
    assert.deepEqual(run(process.execPath, "example.js").trim().split("\n"), expected);
  }
});

test("its types accept right calls and refuse wrong ones", () => {
  write(
    "wrong.ts",
    `import { Rules, solve, viiMargin } from "stonegames";
    solve(Rules.define((n) => [n - 1], { word: (n) => n.toFixed() }), [3]);
    solve(Rules.define((n) => [n - 1n], { bigints: true }), [3]);
    // @ts-expect-error
    Rules.define((n: bigint) => [n - 1n]);
    // @ts-expect-error
    viiMargin("531");`,
  );
  run(
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "main.ts",
    "wrong.ts",
  );
});

test("it works through Vite, in development and built, with no configuration", async (t) => {
  const browser = await launch();
  t.after(() => browser.close());
  const options = {
    root,
    configFile: false,
    logLevel: "error",
    server: { port: 0 },
    preview: { port: 0 },
  };
  const { output } = await build(options);
  assert.ok(gzipSync(output[0].code).length < 400_000);
  for (const server of [await (await createServer(options)).listen(), await preview(options)]) {
    t.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByText("6 952 1").waitFor();
  }
});
