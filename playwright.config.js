import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "dot",
  use: {
    launchOptions,
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    actionTimeout: 60_000,
  },
});
