// Three browser engines behind one small interface: goto, run, click and close.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../browser/support/chromium.js";
import { onPath } from "../browser/support/path.js";

function need(setting, names, debianPackages) {
  const path = process.env[setting] ?? onPath(names);
  if (path) return path;
  throw new Error(
    `${names[0]} is missing. Install it (on Debian: apt-get install ${debianPackages}), or set ${setting} to its path.`,
  );
}

async function driverOf(browser) {
  const page = await browser.newPage();
  return {
    goto: (address) => page.goto(address),
    run: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK speaks only classic WebDriver, of which this needs four calls, and wants a display. */
async function webkit() {
  const packages = "webkit2gtk-driver xvfb xauth";
  const port = await freePort();
  const command = ["-a", need("WEBKIT_DRIVER", ["WebKitWebDriver"], packages), `--port=${port}`];
  const child = spawn(need("XVFB_RUN", ["xvfb-run"], packages), command, {
    detached: true,
    stdio: "ignore",
  });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-child.pid);
  for (let tries = 0; tries < 100 && !(await call("GET", "/status").catch(() => null)); tries++)
    await sleep(100);
  const { sessionId } = await call("POST", "/session", { capabilities: {} }).catch((error) => {
    stop();
    throw error;
  });
  const post = (path, body) => call("POST", `/session/${sessionId}/${path}`, body);
  return {
    goto: (url) => post("url", { url }),
    run: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click(x, y) {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => call("DELETE", `/session/${sessionId}`).finally(stop),
  };
}

export const ENGINES = {
  Chromium: async () => driverOf(await chromium.launch(launchOptions)),
  // Playwright drives only its own build of Firefox.
  Firefox: async () =>
    driverOf(
      await puppeteer.launch({
        defaultViewport: { width: 1280, height: 720 },
        browser: "firefox",
        executablePath: need("FIREFOX", ["firefox", "firefox-esr"], "firefox-esr"),
      }),
    ),
  WebKit: webkit,
};
