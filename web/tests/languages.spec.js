// A language is fetched only when it is chosen, by the browser or in Settings.

import { button, expect, launcher, openGame, shortHearts, test, text } from "./support.js";

function watchFetches(context) {
  const fetched = [];
  context.on("request", (request) => fetched.push(...(request.url().match(/(languages|fonts)\/.*/g) ?? [])));
  return fetched;
}

test("nothing is fetched until a language is chosen, and then only that one", async ({ page, host, context }) => {
  const fetched = watchFetches(context);
  await page.goto(host.url);
  await button(page, "Settings").click();
  await expect(button(page, "日本語")).toBeVisible();
  expect(fetched).toEqual([]);
  await button(page, "日本語").click();
  await expect(button(page, "設定")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  expect(fetched).toContain("languages/ja/text.otf");
  expect(fetched.filter((path) => !path.startsWith("languages/ja/"))).toEqual([]);
});

test.describe("in a Flemish browser", () => {
  test.use({ locale: "nl-BE" });

  test("the page and its workers speak Dutch, and later offline too", async ({ page, host, context }) => {
    await openGame(page, host, shortHearts());
    await expect(page).toHaveTitle("Hartenjagen · Parlour");
    await button(page, "Hint").click();
    await expect(page.getByRole("button", { name: /^Hint 1: .*(klaveren|ruiten|harten|schoppen)/i })).toBeVisible();
    const isKept = async () => (await caches.match(`app/${document.body.dataset.version}/languages/nl/union-pacific.po`, { ignoreVary: true })) !== undefined;
    await expect.poll(() => page.evaluate(isKept)).toBe(true);
    await page.close();

    host.isDown = true;
    const later = await context.newPage();
    await later.goto(host.url);
    await expect(button(later, "Instellingen")).toBeVisible();
  });

  test("a language that cannot be fetched leaves English, and says so", async ({ page, host }) => {
    await page.route("**/languages/**", (route) => route.abort());
    await page.goto(host.url);
    await expect(launcher(page)).toBeVisible();
    await expect(text(page, "could not be fetched")).toBeAttached();
  });
});
