// Loading, working offline, new versions and lost graphics.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { SITE } from "./hosts.js";
import { button, cards, expect, launcher, openGame, pass, shortHearts, storeFirst, stored, test } from "./support.js";

const isKept = (page) => page.evaluate(() => navigator.serviceWorker.controller !== null);
const versionOf = (page) => page.locator("body").getAttribute("data-version");
const versionsKept = (page) => page.evaluate(() => caches.keys());

/** Brass's bots need a worker and their weights, which the launcher does not. */
async function seeBotsPlayBrass(page, host) {
  await page.goto(`${host.url}#/game/brass`);
  await expect.poll(async () => (await stored(page, "saves/brass"))[0].moves.length).toBeGreaterThan(0);
}

const BRASS = {
  "settings.json": { generic_table: true },
  "saves/brass.json": { format: 1, setup: { game: "brass-birmingham", players: 2 }, seats: [{ bot: "easy" }, { bot: "easy" }], moves: [] },
};

test("after one visit it starts offline, and its bots play", async ({ page, host, context }) => {
  await storeFirst(context, BRASS);
  await page.goto(host.url);
  await expect.poll(() => isKept(page)).toBe(true);
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  await page.close();

  host.isDown = true;
  const later = await context.newPage();
  await later.goto(host.url);
  await expect(launcher(later)).toBeVisible();
  await seeBotsPlayBrass(later, host);
});

test("a new version strands neither an open page nor a stored one", async ({ page, host, context }) => {
  await storeFirst(context, BRASS);
  await page.goto(host.url);
  await expect.poll(() => isKept(page)).toBe(true);

  host.version = "0123456789abcdef";
  const newer = await context.newPage();
  await newer.goto(host.url);
  await expect(launcher(newer)).toBeVisible();
  expect(await versionOf(newer)).toBe(host.version);
  const isWaiting = () => newer.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting).toBe(true);
  await newer.close();

  await seeBotsPlayBrass(page, host);
  expect(await versionOf(page)).not.toBe(host.version);

  // A page outside the site's folder can watch the old version go, and does not hold it.
  await page.route("**/elsewhere", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(new URL("/elsewhere", host.url).href);
  await expect.poll(() => versionsKept(page)).toEqual([expect.stringContaining(host.version)]);
  host.isDown = true;
  await page.goto(host.url);
  await expect(launcher(page)).toBeVisible();
  expect(await versionOf(page)).toBe(host.version);
});

test("a lost WebGL context is replaced, and the game goes on", async ({ page, host }) => {
  await openGame(page, host, shortHearts());
  await expect(cards(page)).toHaveCount(13);
  const lost = await page.locator("canvas").elementHandle();
  await lost.evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await lost.waitForElementState("hidden");
  await pass(page);
  await expect(button(page, "Pass the cards")).toHaveCount(0);
  // A blank screen packs into a few kilobytes.
  expect((await page.screenshot()).length).toBeGreaterThan(30_000);
});

test("a browser with no WebGL is told so", async ({ page, host }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("WebGL");
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toEqual([]);
});

test("the launcher needs no weights and no other fonts, and at most 3 MB", async ({ page, server }) => {
  await page.goto(server.url);
  await expect(launcher(page)).toBeVisible();
  const fetched = await page.evaluate(() =>
    performance.getEntries().flatMap((entry) => ("transferSize" in entry ? [[entry.name, entry.transferSize]] : [])),
  );
  expect(fetched.filter(([name]) => /weights|fonts/.test(name))).toEqual([]);

  const [version] = readdirSync(join(SITE, "app"));
  const isQuickBuild = !existsSync(join(SITE, "app", version, "parlour_bg.wasm.br"));
  if (isQuickBuild) return;
  const bytes = fetched.reduce((sum, [, size]) => sum + size, 0);
  console.log(`Fetched before the launcher: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(3_000_000);
});
