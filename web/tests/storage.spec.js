// What is kept in the browser, and what goes in and out as files.

import { readFile } from "node:fs/promises";
import { join } from "node:path";

import { CHECKOUT, SITE } from "./hosts.js";
import { button, cards, choose, chooseThree, expect, field, launcher, openGame, pass, shortHearts, stored, test, text } from "./support.js";

async function upload(page, control, file) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), control()]);
  await picker.setFiles(file);
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control()]);
  return readFile(await download.path(), "utf8");
}

test("Back and Forward go between the launcher and a game", async ({ page, host }) => {
  await page.goto(host.url);
  await launcher(page).click();
  await expect(page).toHaveURL(`${host.url}#/new/hearts`);
  await button(page, "Start the game").click();
  await expect(page).toHaveTitle("Hearts · Parlour");
  await page.goBack();
  await expect(page.getByRole("button", { name: /^Continue Hearts/ })).toBeAttached();
  await page.goForward();
  await expect(cards(page)).toHaveCount(13);
  await page.goto(`${host.url}#/new/no-such-game`);
  await expect(page).toHaveURL(host.url);
});

test.describe("in Nepal", () => {
  test.use({ timezoneId: "Asia/Kathmandu" });

  test("a save is dated by the local clock", async ({ page, host }) => {
    await page.clock.setFixedTime("2030-06-30T20:00:00Z");
    await page.goto(host.url);
    await launcher(page).click();
    await button(page, "Start the game").click();
    await expect(page).toHaveTitle("Hearts · Parlour");
    await page.goBack();
    await expect(text(page, "1 Jul 2030, 01:45")).toBeAttached();
  });
});

test("two tabs keep both their games and both their settings", async ({ page, host, context }) => {
  await openGame(page, host, shortHearts());
  await expect(cards(page)).toHaveCount(13);
  const other = await context.newPage();
  await other.goto(page.url());
  await chooseThree(other);
  await choose(other, "Settings…");
  await button(other, "Dark").click();
  await expect.poll(() => stored(other, "settings")).toMatchObject([{ theme: "dark" }]);

  await page.bringToFront();
  await pass(page);
  await choose(page, "Settings…");
  await button(page, "Slow").click();
  await expect.poll(() => stored(page, "settings")).toMatchObject([{ theme: "dark", pace: "slow" }]);
  const hasPassed = (await stored(page, "saves/")).map((game) => game.moves.length > 0);
  expect(hasPassed.sort()).toEqual([false, true]);
  expect(page.url()).not.toBe(other.url());
});

test("full storage is reported, and the game can be saved as a file or later", async ({ page, host }) => {
  await openGame(page, host, shortHearts());
  await expect(cards(page)).toHaveCount(13);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await pass(page);
  await expect(text(page, "This browser's storage is full")).toBeAttached();
  await expect(text(page, /played|plays|has the 2 of clubs/)).toBeAttached();
  await expect(text(page, "Ann to move")).toBeAttached();
  await page.evaluate(() => localStorage.removeItem("filler 0"));
  await button(page, "Try again").click();
  await expect.poll(async () => (await stored(page, "saves/"))[0].moves[0] ?? "").toMatch(/^pass /);
});

test("refused storage is reported, and play goes on", async ({ page, host }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await page.goto(`${host.url}#/new/hearts`);
  await button(page, "Start the game").click();
  await expect(text(page, "This browser refuses to store")).toBeAttached();
  await expect(cards(page)).toHaveCount(13);
  const file = await downloaded(page, () => button(page, "Save it elsewhere…").click());
  expect(JSON.parse(file).setup.game).toBe("hearts");
});

test("a record comes in and goes out as a file, and a wrong file is refused", async ({ page, host }) => {
  const sample = join(CHECKOUT, "tests/samples/format-1/hearts.json");
  await page.goto(host.url);
  const open = () => choose(page, "Open…");
  await upload(page, open, { name: "huge.json", mimeType: "application/json", buffer: Buffer.alloc(9 << 20) });
  await expect(text(page, "larger than 8 MiB")).toBeAttached();
  await upload(page, open, sample);
  await expect(page).toHaveTitle("Hearts · Parlour");
  const copy = JSON.parse(await downloaded(page, () => choose(page, "Save As…")));
  expect(copy.moves).toEqual(JSON.parse(await readFile(sample, "utf8")).moves);
});

test("the map editor keeps a map and its photo, and exports the map", async ({ page, host }) => {
  await page.goto(host.url);
  await button(page, "Map editor of Union Pacific").click();
  await upload(page, () => button(page, "From a file…").click(), join(CHECKOUT, "games/union-pacific/tests/four-corners.toml"));
  await field(page, "Name of the map").fill("Our box");
  await button(page, "Step: Board").click();
  await upload(page, () => button(page, "Add a photo…").click(), join(SITE, "icon-512.png"));
  await expect.poll(() => stored(page, "union-pacific-maps/")).toMatchObject([{ photo: { at_table: true } }]);
  expect(await downloaded(page, () => button(page, "Export…").click())).toContain("Our box");

  await page.reload();
  await page.getByRole("button", { name: /^Edit.*Our box/ }).click();
  await button(page, "Step: Board").click();
  await expect(button(page, "Turn the photo")).toBeAttached();
});
