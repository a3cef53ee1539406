// Packs a wasm module as text for a script to carry.

import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";

/** What decides the packed text, besides the module. */
const RECIPE = ["www/build/shrink.js", "package-lock.json"];

/**
 * @param {string} path a module from wasm-bindgen
 * @param {boolean} isDev whether to leave the module as it is
 * @returns {Promise<string>} the module, deflated and in base64
 */
export async function packWasm(path, isDev) {
  const bytes = await readFile(path);
  if (isDev) return deflateSync(bytes, { level: 1 }).toString("base64");

  // Shrinking is the slow part of a build, and most changes leave the Rust alone.
  const hash = createHash("sha256").update(bytes);
  for (const file of RECIPE) hash.update(await readFile(file));
  const digest = hash.digest("hex");
  const cached = await readFile(`${path}.packed`, "utf8").catch(() => "");
  if (cached.startsWith(digest)) return cached.slice(digest.length);

  const { shrink } = await import("./shrink.js");
  const packed = Buffer.from(await shrink(bytes)).toString("base64");
  await writeFile(`${path}.packed`, digest + packed);
  return packed;
}
