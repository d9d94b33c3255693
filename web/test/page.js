// Serves the built page, and drives it in Chromium.

import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { Game } from "stonegames";
import { preview } from "vite";
import { launch } from "./browser.js";

const server = await preview({ preview: { port: 0 } });
export const [HOME] = server.resolvedUrls.local;
const browser = await launch();
after(() => Promise.all([browser.close(), server.close()]));

export const PHONE = { viewport: { width: 390, height: 844 }, colorScheme: "dark" };
export const NARROW_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };
export const TOUCH_PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  isMobile: true,
};
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SMOOTH = { reducedMotion: "no-preference" };
export const link = (game, fields = {}) =>
  `#${new URLSearchParams({ ...fields, game: game.save() })}`;

/** A blank browser tab. The test fails if it logs an error or asks anything of another server. */
export async function newTab(t, { expectedError, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await context.route(
    (url) => !url.href.startsWith(HOME),
    (route) => faults.push(route.request().url()) && route.abort(),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      faults.filter((fault) => !expectedError?.test(fault)),
      [],
    );
  });
  return page;
}

/** Waits until the page has stood still for some frames. */
export const atRest = (page) =>
  page.evaluate(async () => {
    for (let still = 0, last; still < 12; ) {
      await new Promise(requestAnimationFrame);
      still = scrollY === last ? still + 1 : 0;
      last = scrollY;
    }
  });

export async function visit(t, fragment = "", options = {}) {
  const page = await newTab(t, options);
  await page.goto(HOME + fragment);
  await page.locator(".board").waitFor();
  // Playwright retries a click on what is still moving, and scrolls the page its own way to do so.
  if (options.reducedMotion === SMOOTH.reducedMotion) await atRest(page);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const move = (page, name) => page.locator(".board").getByRole("button", { name });
export const reading = (page, name) => page.locator(".readings").getByRole("button", { name });
export const says = (page, where, text) => page.locator(where).getByText(text).waitFor();
export const shared = (page) =>
  page.evaluate(() => new URLSearchParams(location.hash.slice(1)).get("game")).then(Game.load);

export const linkField = (page, name) =>
  page.evaluate((name) => new URLSearchParams(location.hash.slice(1)).get(name), name);

/** Does something that changes the game or its settings, and waits until that is drawn. */
export async function changing(page, action) {
  const before = await page.evaluate(() => location.hash);
  await action();
  await page.waitForFunction((before) => location.hash !== before, before);
  await frames(page);
}

/** The page scrolls to the board in the frame after it is drawn. */
export const frames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export async function follow(page, game, fields = { side: "both" }) {
  const fragment = link(game, fields);
  await page.goto(HOME + fragment);
  // The page writes every link that it opens again, with a version.
  await page.waitForFunction(() => location.hash.startsWith("#v="));
  await frames(page);
}

/** Plays a best move. A stone that several moves point at offers them first. */
export async function playBest(page) {
  const best = move(page, ": best").first();
  const hasMenu = (await best.getAttribute("aria-expanded")) !== null;
  await best.click();
  if (hasMenu) await page.locator(".menu").getByRole("button", { name: ": best" }).first().click();
}

export const chooseTab = (page, name) => changing(page, () => button(page, name).click());
export const playFirstMove = (page) => changing(page, () => page.locator(".move").first().click());

export function played(game, ...moves) {
  for (const made of moves) game.play(made);
  return game;
}

export async function paste(page, text) {
  await page.getByLabel("or a saved game").fill(text);
  await button(page, "Play").click();
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}
