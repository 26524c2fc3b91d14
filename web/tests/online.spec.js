// Tables on `parlour serve`, reached by their links.

import { execFile } from "node:child_process";
import { promisify } from "node:util";

import { PROGRAM } from "./hosts.js";
import { PHONE, announcements, button, cards, expect, field, pass, playCard, shortHearts, storeFirst, test, text } from "./support.js";

const BOT = { bot: "random" };

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a touch browser and the desktop client finish a game", async ({ page, server }) => {
    const table = await server.makeTable({ setup: shortHearts().setup, seats: [{}, {}, BOT, BOT] });
    await page.goto(table.link);
    await field(page, "Your name").tap();
    await page.keyboard.type("Robin");
    await button(page, "Join").tap();
    await expect.poll(async () => (await table.call()).seats[0].name).toBe("Robin");
    const desktop = promisify(execFile)(PROGRAM, ["join", table.link, "--bot", "easy", "--json"]);
    desktop.catch(() => {});
    try {
      await expect(page).toHaveTitle("Your turn · Hearts · Parlour");
      await pass(page, "tap");
      await expect(button(page, "Pass the cards")).toHaveCount(0);
      await expect.poll(async () => (await table.call()).moves).toBeGreaterThanOrEqual(4);
      await page.reload();
      while (await playCard(page, "tap"));
      expect(JSON.parse((await desktop).stdout)).toMatchObject({ finished: true, moves: 4 + 52 });
    } finally {
      desktop.child.kill();
    }
    await expect(announcements(page)).toContainText("The game has ended.");
    await expect(page).toHaveURL(table.link);
  });
});

test("names and chat stay text, and Japanese is typed through an input method", async ({ page, server, context }) => {
  const [name, line] = ["<img src=x onerror=a()>", '</p><script>alert("x")</script><b>&amp;'];
  await page.goto(`${server.url}/#/online`);
  await field(page, "Your name").fill(name);
  await button(page, "Make a table of Hearts").click();
  await button(page, "Make the table").click();
  await expect(page).toHaveURL(/\/t\/\w+$/);
  const sight = () => server.call(`/tables/${page.url().split("/t/")[1]}`);

  const chat = field(page, "Chat message");
  await chat.fill(line);
  await chat.press("Enter");
  await expect(text(page, `${name}: ${line}`)).toBeAttached();
  await expect(chat).toHaveValue("");
  await expect(page.locator("#stage :is(img, script, b), #spoken :is(img, script, b)")).toHaveCount(0);

  const font = context.waitForEvent("response", (response) => response.url().includes("NotoSansSC"));
  const keyboard = await context.newCDPSession(page);
  await chat.click();
  // Not 日本: the page already has those letters, for the language's name.
  for (const text of ["と", "とうきょう"]) {
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await keyboard.send("Input.insertText", { text: "東京" });
  await chat.press("Enter");
  await expect(text(page, `${name}: 東京`)).toBeAttached();
  expect((await font).ok()).toBe(true);
  expect((await sight()).seats[0].name).toBe(name);
});

test("a hidden tab shows my turn in its title and as a notification", async ({ page, server, context }) => {
  await context.grantPermissions(["notifications"]);
  await storeFirst(context, { "settings.json": { name: "Robin" } });
  const table = await server.makeTable({ setup: shortHearts().setup, seats: [{}, {}, BOT, BOT] });
  await page.goto(table.link);
  await expect(page).toHaveTitle("Hearts · Parlour");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));

  // A headless tab is never hidden, so it is told that it is, and is given no frames.
  await page.evaluate(() => {
    window.shown = [];
    ServiceWorkerRegistration.prototype.showNotification = async (title) => window.shown.push(title);
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await table.call("/join", {});
  await expect(page).toHaveTitle("Your turn · Hearts · Parlour");
  await expect.poll(() => page.evaluate(() => window.shown)).toEqual(["It is your turn"]);
  await expect(cards(page)).toHaveCount(0);

  await page.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(cards(page)).toHaveCount(13);
});

test("a link to no table says so", async ({ page, server, context }) => {
  await storeFirst(context, { "settings.json": { name: "Robin" } });
  await page.goto(`${server.url}/t/nosuchtable`);
  await expect(text(page, /no such table/i)).toBeAttached();
});
