// Packs a wasm module as text for a script to carry.

import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { transform } from "esbuild";

/** What decides the packed text, besides the module. */
const RECIPE = ["www/build/shrink.js", "www/build/wasm.js", "package-lock.json"];

/**
 * @param {string} folder where wasm-bindgen left a module and its bindings
 * @param {boolean} isDev whether to leave them as they are
 * @returns {Promise<{ packed: string, bindings: string }>} the module, deflated and in base64, and
 * the script that calls it
 */
export async function packWasm(folder, isDev) {
  const bytes = await readFile(`${folder}/core_bg.wasm`);
  const bindings = await readFile(`${folder}/core.js`, "utf8");
  if (isDev) return { packed: deflateSync(bytes, { level: 1 }).toString("base64"), bindings };

  // Shrinking is the slow part of a build, and most changes leave the Rust alone.
  const hash = createHash("sha256").update(bytes).update(bindings);
  for (const file of RECIPE) hash.update(await readFile(file));
  const digest = hash.digest("hex");
  const cached = await readFile(`${folder}/packed`, "utf8").catch(() => "");
  if (cached.startsWith(digest)) return JSON.parse(cached.slice(digest.length));

  const { shrink } = await import("./shrink.js");
  const { deflated, names } = await shrink(bytes);
  const { code } = await transform(bindings, {
    mangleProps: new RegExp(`^(${Object.keys(names).join("|")})$`),
    mangleCache: names,
    // They only warn of ways of calling that `loadCore` does not use.
    drop: ["console"],
  });
  const result = { packed: Buffer.from(deflated).toString("base64"), bindings: code };
  await writeFile(`${folder}/packed`, digest + JSON.stringify(result));
  return result;
}
