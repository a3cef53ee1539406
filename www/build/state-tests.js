// Runs the unit tests in tests/state. Node cannot load the TypeScript that they import, so each
// is bundled first, with the page's wasm module.

import { spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { bundlerFor } from "./bundle.js";

const outdir = "target/state-tests";

await rm(outdir, { recursive: true, force: true });
const bundle = await bundlerFor("page", process.argv.includes("--dev"));
const { metafile } = await bundle({
  entryPoints: ["tests/state/*.test.js"],
  outdir,
  platform: "node",
  format: "esm",
  minify: false,
  sourcemap: "inline",
  metafile: true,
});
const tests = Object.keys(metafile?.outputs ?? {}).filter((file) => file.endsWith(".js"));
if (tests.length === 0) throw new Error("tests/state has no *.test.js");
const options = ["--enable-source-maps", "--test", "--test-reporter=spec"];
const { status } = spawnSync(process.execPath, [...options, ...tests], { stdio: "inherit" });
process.exitCode = status ?? 1;
