// Lints our Python with Ruff, and checks its format. `--write` formats it.
// The learners' samples and the listings are left as a beginner would write them.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const RULES = ["E", "W", "F", "I", "N", "UP", "B", "C4", "SIM", "RET", "RUF"];
const FOLDERS = {
  // A learner's values really can be `Any`.
  "www/src/write/python": { version: "py314", select: [...RULES, "ANN"], ignore: ["ANN401"] },
  // These run on the machine's own Python, and hold programs as long lines of text.
  tests: { version: "py39", select: RULES, ignore: ["E501"] },
};

const complaints = [];
for (const [folder, { version, ...lint }] of Object.entries(FOLDERS)) {
  const settings = { "line-length": 100, "target-version": version, lint };
  const ruff = new Workspace(settings, PositionEncoding.Utf16);
  const names = await readdir(folder, { recursive: true });
  for (const name of names.filter((name) => /\.pyi?$/.test(name))) {
    const path = `${folder}/${name}`;
    const text = await readFile(path, "utf8");
    const formatted = ruff.format(text);
    if (process.argv.includes("--write")) await writeFile(path, formatted);
    else if (formatted !== text) complaints.push(`${path}: not formatted; run this with --write`);
    for (const { code, message, start_location } of ruff.check(formatted))
      complaints.push(`${path}:${start_location.row}: ${code} ${message}`);
  }
}
for (const complaint of complaints) console.error(complaint);
process.exitCode = complaints.length > 0 ? 1 : 0;
