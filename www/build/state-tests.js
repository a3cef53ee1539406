// Runs the unit tests in tests/state, or those whose file's name has one of the given words. Node
// cannot load the TypeScript that they import, so each is bundled first.

import { spawnSync } from "node:child_process";
import { readdir, rm } from "node:fs/promises";
import { bundle } from "./bundle.js";

const outdir = "target/state-tests";
const words = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const names = (await readdir("tests/state"))
  .filter((name) => name.endsWith(".test.js"))
  .filter((name) => words.length === 0 || words.some((word) => name.includes(word)));
if (names.length === 0) throw new Error(`tests/state has no test named ${words.join(" or ")}`);

await rm(outdir, { recursive: true, force: true });
await bundle({
  entryPoints: names.map((name) => `tests/state/${name}`),
  outdir,
  platform: "node",
  format: "esm",
  external: ["pyodide", "@resvg/resvg-js", "@mdx-js/mdx", "esbuild"],
  minify: false,
  sourcemap: "inline",
  sourcesContent: false,
});
const options = ["--enable-source-maps", "--test", "--test-reporter=spec"];
const tests = names.map((name) => `${outdir}/${name}`);
const { status } = spawnSync(process.execPath, [...options, ...tests], { stdio: "inherit" });
process.exitCode = status ?? 1;
