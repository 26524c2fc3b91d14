// Fixtures, and what a player does. Controls are found by role and name, as a screen reader finds them.

import { test as base, expect } from "@playwright/test";

import { startServer, startStaticHost } from "./hosts.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const hosted = (start) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const host = await start();
    await use(host);
    await host.stop();
  };

export const test = base.extend({
  host: hosted(startStaticHost),
  server: hosted(startServer),
  // No test may leave an uncaught error or a panic in any page.
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (line) => line.text().includes("panicked") && errors.push(line.text()));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const text = (page, words) => page.getByRole("main").getByText(words).first();
export const announcements = (page) => page.getByRole("log", { name: "Announcements" });
export const launcher = (page) => button(page, "New game of Hearts");

/** The cards of a hand of Hearts that are not refused. */
export const cards = (page) => page.getByRole("button", { name: /^\w+ of (clubs|diamonds|hearts|spades)$/, disabled: false });

export async function choose(page, item) {
  await button(page, "Menu").click();
  await button(page, item).click();
}

/** Stores these values before the first page opens, under keys such as `settings.json`. */
export function storeFirst(context, values) {
  return context.addInitScript((values) => {
    if (location.protocol !== "http:" || localStorage.length > 0) return;
    for (const [key, value] of Object.entries(values)) localStorage[`parlour/${key}`] = `1\n${JSON.stringify(value)}`;
  }, values);
}

/** What is stored under the keys that begin so. */
export function stored(page, prefix) {
  return page.evaluate((prefix) => {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(`parlour/${prefix}`));
    return own.map(([, value]) => JSON.parse(value.slice(value.indexOf("\n"))));
  }, prefix);
}

/** One deal of Hearts, in which the first seat is a person's. */
export function shortHearts() {
  const bots = ["Bob", "Cyd", "Dee"].map((name) => ({ name, bot: "easy" }));
  return { format: 1, setup: { game: "hearts", players: 4, target: 1 }, seed: 5, seats: [{ name: "Ann" }, ...bots], moves: [] };
}

/** Opens the static site at a saved game. */
export async function openGame(page, host, record, settings = {}) {
  await storeFirst(page.context(), { "settings.json": { pace: "instant", ...settings }, "saves/game.json": record });
  await page.goto(`${host.url}#/game/game`);
}

/** Chooses cards until three are chosen. `press` is "click" or "tap". */
export async function chooseThree(page, press = "click") {
  const chosen = cards(page).and(page.getByRole("button", { pressed: true }));
  const others = cards(page).and(page.getByRole("button", { pressed: false }));
  await expect(cards(page)).toHaveCount(13);
  for (let count = await chosen.count(); count < 3; count++) {
    await others.last()[press]();
    await expect(chosen).toHaveCount(count + 1);
  }
}

export async function pass(page, press = "click") {
  await chooseThree(page, press);
  await button(page, "Pass the cards")[press]();
}

/**
 * Waits for the turn, and plays a card. False if the deal is over instead, which may come early: once
 * nothing is at stake the cards play themselves. A finger's card has to be confirmed if it binds.
 */
export async function playCard(page, press = "click") {
  const [prompt, sheet] = [text(page, /^(Lead a card|Follow with|You have no)/), button(page, "Continue")];
  await expect(prompt.or(sheet)).toBeAttached();
  const [name] = await cards(page).last().evaluateAll((found) => found.map((card) => card.ariaLabel));
  if (!name) return false;
  await button(page, name)[press]();
  const confirmation = button(page, `Play the ${name}`);
  const state = async () => ((await confirmation.count()) ? "held" : (await button(page, name).count()) ? "in hand" : "played");
  await expect.poll(state).not.toBe("in hand");
  if ((await state()) === "held") await confirmation[press]();
  await expect(button(page, name)).toHaveCount(0);
  return true;
}
