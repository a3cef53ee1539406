// The last few kilobytes of the embed script: a second minifier, and short names for properties.

import { readdir, readFile } from "node:fs/promises";
import { inflateSync } from "node:zlib";
import { parse, tokTypes } from "acorn";
import { minify } from "terser";

const WORD = /[A-Za-z_$][\w$]*/g;
const TEXT_TOKENS = [tokTypes.string, tokTypes.template, tokTypes.regexp];

/**
 * @param {string} script the bundle
 * @param {string} packed the wasm module in it
 */
export async function squeeze(script, packed) {
  const bare = script.replace(`"${packed}"`, "PACKED_WASM");
  if (bare === script) throw new Error("the script does not hold the module");
  const wasm = inflateSync(Buffer.from(packed, "base64")).toString("latin1");
  const names = privateNames(bare, wasm, await publishedTypes());
  const { code = "" } = await minify(bare, {
    ecma: 2020,
    compress: { passes: 2, unsafe_arrows: true, unsafe_methods: true },
    // Terser leaves the browser's own names alone.
    mangle: { properties: { regex: new RegExp(`^(${names.join("|").replaceAll("$", "\\$")})$`) } },
    format: { ascii_only: true, comments: false },
  });
  // Gzip codes base64 and JavaScript badly in one block, so they should meet only once.
  return `(PACKED_WASM=>{${code}})("${packed}");\n`;
}

/**
 * The properties that can be renamed: those that the script reads with a dot, and that nothing
 * could look up by its text. A table that is only indexed, as by a key's name, is thus left alone.
 *
 * @param {string} script
 * @param {string} wasm which builds objects too, and whose strings have nothing between them
 * @param {string} types the promised names
 */
export function privateNames(script, wasm, types) {
  /** @type {import("acorn").Token[]} */
  const tokens = [];
  parse(script, { ecmaVersion: "latest", onToken: tokens });
  const dotted = new Set();
  const spelt = new Set(types.match(WORD));
  for (const [place, { type, start, end }] of tokens.entries()) {
    const text = script.slice(start, end);
    const before = tokens[place - 1]?.type;
    if (TEXT_TOKENS.includes(type))
      for (const word of text.replace(/\\(u\w{4}|.)/g, " ").match(WORD) ?? []) spelt.add(word);
    else if (before === tokTypes.dot || before === tokTypes.questionDot) dotted.add(text);
  }
  // A capital begins the names of keys and of globals, and two letters may be a language.
  const isPlain = (/** @type {string} */ name) => /^[a-z_][\w$]{2,}$/.test(name);
  return [...dotted].filter((name) => isPlain(name) && !spelt.has(name) && !wasm.includes(name));
}

/** Without the comments, whose words promise nothing. */
async function publishedTypes() {
  const files = await readdir("dist/types", { recursive: true });
  const texts = files
    .filter((file) => file.endsWith(".d.ts"))
    .map((file) => readFile(`dist/types/${file}`, "utf8"));
  return (await Promise.all(texts)).join("\n").replace(/\/\*\*[\s\S]*?\*\//g, "");
}
