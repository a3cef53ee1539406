// The package in a user's project: its types, its events and its licence notices.

import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";

const STRICT =
  "--ignoreConfig --noEmit --strict --target es2022 --module preserve --jsx preserve --lib es2023,dom";

// Each is a program of its own, so that none can lean on another's declarations.
for (const file of ["script.ts", "react.tsx", "preact.tsx", "solid.tsx", "vue.ts"]) {
  test(`the types accept right uses and refuse wrong ones: ${file}`, () => {
    const compiler = ["node_modules/typescript/bin/tsc", ...STRICT.split(" ")];
    const words = [...compiler, `tests/browser/typed/${file}`];
    const { stdout, status } = spawnSync(process.execPath, words, { encoding: "utf8" });
    expect([stdout, status]).toEqual(["", 0]);
  });
}

test("each built script names the holders of what it bundles", async () => {
  const rust = ["The Rust Project Contributors", "Alex Crichton"];
  const lit = "BSD-3-Clause (c) Google LLC";
  const gifenc = "Matt DesLauriers";
  for (const [file, named, unnamed] of [
    ["engine.js", rust, [lit, gifenc]],
    ["index.js", [...rust, lit], [gifenc]],
    ["knight-moves.js", [...rust, lit], [gifenc]],
    ["page.js", [...rust, lit], [gifenc]],
    ["share.js", [gifenc], [lit]],
    ["judge.js", rust, [gifenc]],
    ["knight-moves-offline.html", [...rust, lit, gifenc], []],
  ]) {
    const script = await readFile(`dist/${file}`, "utf8");
    const notice = script.match(/\/\*! Knight Moves.*?\*\//g).join();
    for (const holder of named) expect(notice, file).toContain(holder);
    for (const holder of unnamed) expect(notice, file).not.toContain(holder);
  }
});

test("the package ships each licence in full", async () => {
  const file = "dist/THIRD-PARTY-NOTICES.txt";
  expect(JSON.parse(await readFile("package.json", "utf8")).files).toContain(file);
  const notices = await readFile(file, "utf8");
  for (const name of ["lit-html", "gifenc", "wasm-bindgen", "serde", "web-sys"])
    expect(notices).toMatch(new RegExp(`^${name} \\d`, "m"));
  expect(notices).toContain((await readFile("node_modules/lit-html/LICENSE", "utf8")).trim());
  for (const name of ["CPython", "Emscripten", "hiwire", "libffi", "zstd"])
    expect(notices).toMatch(new RegExp(`^${name} \\(`, "m"));
  for (const words of ["PYTHON SOFTWARE FOUNDATION LICENSE", "Mozilla Public License Version 2.0"])
    expect(notices).toContain(words);
  // The command's crates are in no built file.
  expect(notices).not.toMatch(/^clap /m);
});
