import { execFileSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

// The limits are generous, since the pages are drawn without a graphics card.
export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 720 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: chromium, args: ["--disable-quic", "--enable-unsafe-swiftshader"] },
  },
});
