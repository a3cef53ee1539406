// What the build leaves in its files.

import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename } from "node:path";
import { expect, test } from "./support/fixtures.js";

/** A Rust file named from the top of a disk, but for the toolchain's own made-up folders. */
const UNIX_SOURCE = /(?<![\w.-])\/(?!rustc\/|rust\/deps\/)[\w.-]+\/[\w ./-]*\.rs\b/;
const WINDOWS_PATH =
  /(?:\b[A-Za-z]:|\\\\(?!u[\dA-F]{4})[\w.-]{2,})[\\/]+[\w .-]{2,}[\\/][\w .\\/-]*\.(?:rs|[jt]s)\b/;
const CARGO_FOLDER = /(?:registry[\\/]+src|git[\\/]+checkouts|\.rustup)[\\/]/;

function pathsIn(text) {
  const found = [UNIX_SOURCE, WINDOWS_PATH, CARGO_FOLDER].map((path) => text.match(path)?.[0]);
  const folders = [process.cwd(), homedir()].filter((folder) => folder.length > 4);
  return [...found, ...folders.filter((folder) => text.includes(folder))].filter(Boolean);
}

test("a build path is recognised on any system", () => {
  for (const path of [
    "/home/ada/knight-moves/src/lib.rs",
    "/Users/Ada L/vendor/serde/src/lib.rs",
    String.raw`C:\Users\Ada L\vendor\serde\src\lib.rs`,
    String.raw`D:\\work\\knight-moves\\www\\src\\index.ts`,
    "C:/work/knight-moves/src/lib.rs",
    String.raw`\\server\share\src\lib.rs`,
    String.raw`cargo\registry\src\index\serde\src\lib.rs`,
  ])
    expect(pathsIn(`\0${path}\0`), path).not.toEqual([]);
  const harmless = ["src/search/bfs.rs", String.raw`src\lib.rs`, "/rustc/59/library/core/fmt.rs"];
  expect(pathsIn(harmless.join("\0"))).toEqual([]);
});

test("no built file tells where it was built", async () => {
  const names = (await readdir("dist", { recursive: true })).filter((name) => /\.\w+$/.test(name));
  expect(names).toContain("page.js");
  for (const name of names) {
    const text = await readFile(`dist/${name}`, "utf8");
    // Python's files are copied, not built, and have its own folders in them.
    const source = `node_modules/pyodide/${basename(name).replace(/\.js$/, ".mjs")}`;
    const original = await readFile(source, "utf8").catch(() => {});
    if (text !== original) expect(pathsIn(text), name).toEqual([]);
  }
});

test("no wasm module tells where it was built", async ({ page, server }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = new Promise((resolve) => {
      WebAssembly.compile = (bytes) => {
        resolve(new TextDecoder("latin1").decode(bytes));
        return compile(bytes);
      };
    });
  });
  const engine = '<script type="module">import { load } from "./engine.js"; load();</script>';
  const element = '<script src="knight-moves.js"></script><knight-moves></knight-moves>';
  for (const address of [server.add(engine), server.add(element), server.origin]) {
    await page.goto(address);
    const wasm = await page.evaluate(() => window.compiled);
    expect([wasm.slice(0, 4), pathsIn(wasm)]).toEqual(["\0asm", []]);
  }
});
