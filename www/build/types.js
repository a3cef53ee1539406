// What tools read about the package: its type declarations and its custom-elements manifest.

import { execFileSync } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
// @ts-expect-error: the analyser's types leave out its own functions.
import { create, ts } from "@custom-elements-manifest/analyzer";

/** Only these declarations are published, so that no internal name becomes a promise. */
const PUBLIC = [
  "generated/data",
  "generated/properties",
  "src/index",
  "src/element/events",
  "src/element/knight-moves",
  "src/element/policy",
  "src/element/snapshot",
  "src/engine/index",
  "src/engine/types",
];

const DATA_IMPORT = /\{[^{}]*\} from "[./]*generated\/data\.js"/g;
const COMMENT = /\/\*\*.*?\*\//gs;

/** @param {string} path */
const parsed = async (path) =>
  ts.createSourceFile(path, await readFile(path, "utf8"), ts.ScriptTarget.ES2022, true);

/** Copies, of the types that tsify generated from Rust, those that the public ones are built on. */
export async function writeDataTypes() {
  /** @type {Map<string, string>} */
  const generated = new Map();
  for (const module of ["figure", "engine"]) {
    const file = await parsed(`www/generated/${module}/core.d.ts`);
    for (const each of file.statements)
      if (ts.isTypeAliasDeclaration(each) || ts.isInterfaceDeclaration(each))
        generated.set(each.name.text, each.getFullText(file).trim());
  }
  const sources = PUBLIC.filter((name) => name.startsWith("src/"));
  const texts = await Promise.all(sources.map((name) => readFile(`www/${name}.ts`, "utf8")));
  const imports = texts.flatMap((text) => text.match(DATA_IMPORT) ?? []);
  const kept = new Set(imports);
  for (const text of kept)
    for (const name of text.replace(COMMENT, "").match(/\w+/g) ?? []) {
      const declaration = generated.get(name);
      if (declaration) kept.add(declaration);
    }
  await writeFile("www/generated/data.ts", `${[...kept].slice(imports.length).join("\n\n")}\n`);
  await writePropertyTypes();
}

/** @returns {Promise<{ name: string, description: string, type: { text: string } }[]>} */
async function optionRows() {
  const file = await parsed("www/src/state/option-table.ts");
  const [table] = file.statements.filter(ts.isVariableStatement).at(-1)
    .declarationList.declarations;
  return (table.initializer.expression ?? table.initializer).properties.map(
    (
      /** @type {{ name: { text: string }, jsDoc: [{ comment: string, tags?: [{ comment: string }] }] }} */ {
        name,
        jsDoc: [comment],
      },
    ) => ({
      name: name.text,
      description: comment.comment,
      type: { text: comment.tags?.[0].comment ?? "string" },
    }),
  );
}

/** The element's properties, from the table of options. */
async function writePropertyTypes() {
  const members = (await optionRows()).map(
    ({ name, description, type }) => `  /** ${description} */\n  ${name}: ${type.text};\n`,
  );
  const text = `export interface OptionProperties {\n${members.join("")}}\n`;
  await writeFile("www/generated/properties.ts", text);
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
  await cp("www/types", "dist/types", { recursive: true });
}

/** The manifest comes from the comments on the element and in the table of options. */
export async function writeManifest() {
  const source = await readFile("www/src/element/knight-moves.ts", "utf8");
  const manifest = create({
    modules: [ts.createSourceFile("dist/index.js", source, ts.ScriptTarget.ES2022, true)],
  });
  const rows = await optionRows();
  const isPublic = (/** @type {{ name: string }} */ { name }) => !name.startsWith("#");
  for (const module of manifest.modules) {
    const element = module.declarations?.find(
      (/** @type {{ kind: string }} */ each) => each.kind === "class",
    );
    if (!element) throw new Error("knight-moves.ts declares no class");
    Object.assign(element, {
      attributes: rows.map((row) => ({ ...row, fieldName: row.name })),
      members: [
        ...rows.map((row) => ({ kind: "field", ...row, attribute: row.name })),
        ...element.members.filter(isPublic),
      ],
      superclass: { name: "HTMLElement" },
    });
    const declaration = { name: element.name, module: module.path };
    module.declarations = [element];
    module.exports = [{ kind: "custom-element-definition", name: "knight-moves", declaration }];
  }
  await writeFile("dist/custom-elements.json", `${JSON.stringify(manifest, null, 2)}\n`);
}
