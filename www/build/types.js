// The package's type declarations.

import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";

/** Copies the data types that tsify generated from Rust, leaving out the internal bindings. */
export async function writeDataTypes() {
  const bindings = await readFile("www/generated/engine/core.d.ts", "utf8");
  const declaration =
    /^(\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?export (type (\w+) = .*|interface (\w+) \{[\s\S]*?\n\})$/gm;
  const kept = [...bindings.matchAll(declaration)].filter(
    ([text]) => !/export \w+ \w*Init/.test(text),
  );
  await writeFile("www/generated/data.ts", kept.map(([text]) => `${text}\n`).join("\n"));
}

export function emitDeclarations() {
  execFileSync(
    process.execPath,
    ["node_modules/typescript/bin/tsc", "-p", "www/build/tsconfig.types.json"],
    {
      stdio: "inherit",
    },
  );
}
