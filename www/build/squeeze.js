// The last few kilobytes of the embed script: a second minifier, and short names for properties.

import { readdir, readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { inflateSync } from "node:zlib";
import { parse, tokTypes } from "acorn";
import { minify } from "terser";

const WORD = /[A-Za-z_$][\w$]*/g;
const TEXT_TOKENS = [tokTypes.string, tokTypes.template, tokTypes.regexp];

const LETTERS = "etnrsioalcudhpfmgbyvwkxqjz";

/** @type {(place: number) => string} */
const shortName = (place) =>
  (place < 26 ? "" : shortName(Math.floor(place / 26) - 1)) + LETTERS[place % 26];
/** Names from a small alphabet are longer, but compress better. */
const LOWER_CASE = { get: shortName };

/**
 * @param {string} script the bundle
 * @param {string} packed the wasm module in it
 */
export async function squeeze(script, packed) {
  const bare = script.replace(`"${packed}"`, "PACKED_WASM");
  if (bare === script) throw new Error("the script does not hold the module");
  const wasm = inflateSync(Buffer.from(packed, "base64")).toString("latin1");
  const promised = (await typesIn("dist/types", /\.d\.ts$/)) + (await platformTypes());
  const names = privateNames(bare, wasm, promised);
  const regex = new RegExp(`^(${names.join("|").replaceAll("$", "\\$")})$`);
  const { code = "" } = await minify(bare, {
    ecma: 2020,
    compress: {
      passes: 3,
      keep_fargs: false,
      lhs_constants: false,
      // No property is read only for what its getter does.
      pure_getters: true,
      unsafe_arrows: true,
      unsafe_methods: true,
    },
    mangle: { nth_identifier: LOWER_CASE, properties: { regex, nth_identifier: LOWER_CASE } },
    format: { ascii_only: true, comments: false },
  });
  // Gzip codes base64 and JavaScript badly in one block, so they should meet only once.
  return `{const PACKED_WASM="${packed}";${code}}\n`;
}

/**
 * The properties that can be renamed: those that the script reads with a dot, and that nothing
 * could look up by its text. A table that is only indexed, as by a key's name, is thus left alone.
 *
 * @param {string} script
 * @param {string} wasm which builds objects too, and whose strings have nothing between them
 * @param {string} types the names that we promise, and the browser's own
 */
function privateNames(script, wasm, types) {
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

/** Terser's own list of the browser's names has gaps, such as `handleEvent`. */
function platformTypes() {
  const analyser = createRequire(import.meta.resolve("@custom-elements-manifest/analyzer"));
  return typesIn(dirname(analyser.resolve("typescript")), /^lib\.(dom|es).*\.d\.ts$/);
}

/**
 * Without the comments, whose words promise nothing.
 *
 * @param {string} folder
 * @param {RegExp} pattern which of its files to read
 */
async function typesIn(folder, pattern) {
  const files = (await readdir(folder, { recursive: true })).filter((file) => pattern.test(file));
  const texts = await Promise.all(files.map((file) => readFile(`${folder}/${file}`, "utf8")));
  return texts.join("\n").replace(/\/\*\*[\s\S]*?\*\//g, "");
}
