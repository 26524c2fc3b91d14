// Games against bots, from a static host.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { announcements, button, cards, chooseThree, expect, field, launcher, openGame, pass, playCard, shortHearts, storeFirst, stored, test, text } from "./support.js";

test("a game against bots is played to its end, with a reload in mid-turn", async ({ page, host, context }) => {
  await storeFirst(context, { "settings.json": { pace: "instant" } });
  await page.goto(host.url);
  await launcher(page).click();
  await field(page, "Name of seat 1").fill("Ann");
  await page.getByRole("spinbutton").first().fill("1");
  await button(page, "Start the game").click();

  await chooseThree(page);
  const chosen = cards(page).and(page.getByRole("button", { pressed: true }));
  const first = await chosen.first().getAttribute("aria-label");
  await page.reload();
  await expect(button(page, first)).toHaveAttribute("aria-pressed", "true");
  await pass(page);
  await expect(button(page, "Pass the cards")).toHaveCount(0);

  for (let trick = 0; await playCard(page); trick++) {
    if (trick === 6) await page.reload();
  }
  await expect(announcements(page)).toContainText("The game has ended.");
  await button(page, "Continue").click();
  await button(page, "Review the game").click();
  await expect(text(page, /[1-9]\d* of 56 moves judged/)).toBeAttached();
  const [game, ...others] = await stored(page, "saves/");
  expect([game.seats[0].name, game.moves.length, others]).toEqual(["Ann", 4 + 52, []]);
});

test("a hint is found in a worker, and can be played by the keyboard", async ({ page, host }) => {
  await openGame(page, host, shortHearts());
  await button(page, "Hint").press("Enter");
  await expect(page.getByRole("button", { name: /^Hint 1: / })).toBeVisible();
  expect(page.workers()).not.toEqual([]);
  await page.getByRole("button", { name: /^Hint 1: / }).press("Space");
  await button(page, "Play this one").press("Enter");
  await expect.poll(async () => (await stored(page, "saves/"))[0].pending ?? "").toMatch(/^pass /);
});

test("a guided game goes on after a reload", async ({ page, host }) => {
  await page.goto(host.url);
  await button(page, "Guided game of Union Pacific").click();
  await page.getByRole("button", { name: /^Next/ }).first().click();
  await expect(page).toHaveURL(/#\/game\/union-pacific-/);
  const lesson = await text(page, /^2 of \d+|age 2/).textContent();
  await page.reload();
  await expect(text(page, lesson)).toBeAttached();
});

const OPENINGS = process.env.PARLOUR_OPENINGS;

for (const file of OPENINGS ? readdirSync(OPENINGS) : []) {
  test(`the bots make the desktop's moves in ${file}`, async ({ page, host }) => {
    const desktop = JSON.parse(readFileSync(join(OPENINGS, file), "utf8"));
    await openGame(page, host, { ...desktop, moves: [] }, { generic_table: true });
    const moves = async () => (await stored(page, "saves/"))[0].moves.slice(0, desktop.moves.length);
    await expect.poll(moves, { timeout: 240_000 }).toHaveLength(desktop.moves.length);
    expect(await moves()).toEqual(desktop.moves);
  });
}
