// Finds a Chromium: the CHROMIUM setting, then PATH, then Playwright's own download.
// Run as a script, it prints the path, or fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (launchOptions.executablePath) console.log(launchOptions.executablePath);
  else process.exitCode = 1;
}
