// Finds a Chromium: the CHROMIUM setting, then PATH, then Playwright's own download.
// Run as a script, it prints the path, or fails if there is none.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { onPath } from "./path.js";

const NAMES = [
  // It draws no windows of its own, which halves the time that the tests take.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export const launchOptions = {
  executablePath:
    process.env.CHROMIUM || (onPath(NAMES) ?? [chromium.executablePath()].find(existsSync)),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
  ],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (launchOptions.executablePath) console.log(launchOptions.executablePath);
  else process.exitCode = 1;
}
