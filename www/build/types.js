// What tools read about the package: its type declarations and its custom-elements manifest.

import { execFileSync } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
// @ts-expect-error: the analyser's types leave out its own functions.
import { create, ts } from "@custom-elements-manifest/analyzer";

/** Only these declarations are published, so that no internal name becomes a promise. */
const PUBLIC = [
  "generated/data",
  "src/index",
  "src/element/knight-moves",
  "src/element/snapshot",
  "src/engine/index",
  "src/engine/types",
];

/** Copies the data types that tsify generated from Rust, leaving out the internal bindings. */
export async function writeDataTypes() {
  const bindings = await readFile("www/generated/engine/core.d.ts", "utf8");
  const declaration =
    /^(\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?export (type \w+ = .*|interface \w+ \{[\s\S]*?\n\})$/gm;
  const kept = (bindings.match(declaration) ?? []).filter(
    (text) => !/export \w+ \w*Init/.test(text),
  );
  await writeFile("www/generated/data.ts", `${kept.join("\n\n")}\n`);
}

export async function writeDeclarations() {
  const compiler = [
    "node_modules/typescript/bin/tsc",
    "--project",
    "www/build/tsconfig.types.json",
  ];
  execFileSync(process.execPath, [...compiler, "--noCheck", "--stripInternal"], {
    stdio: "inherit",
  });
  for (const name of PUBLIC)
    await cp(`target/declarations/${name}.d.ts`, `dist/types/${name}.d.ts`);
}

/** The manifest comes from the comments on the element. */
export async function writeManifest() {
  const source = await readFile("www/src/element/knight-moves.ts", "utf8");
  const manifest = create({
    modules: [ts.createSourceFile("dist/index.js", source, ts.ScriptTarget.ES2022, true)],
  });
  const isPublic = (/** @type {{ name: string }} */ { name }) => !name.startsWith("#");
  for (const module of manifest.modules) {
    const element = module.declarations?.find(
      (/** @type {{ kind: string }} */ each) => each.kind === "class",
    );
    if (!element) throw new Error("knight-moves.ts declares no class");
    Object.assign(element, {
      members: element.members?.filter(isPublic),
      superclass: { name: "HTMLElement" },
    });
    const declaration = { name: element.name, module: module.path };
    module.declarations = [element];
    module.exports = [{ kind: "custom-element-definition", name: "knight-moves", declaration }];
  }
  await writeFile("dist/custom-elements.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
