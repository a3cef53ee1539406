// Shrinks a wasm module and packs it as text for a script to carry.

import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import binaryen from "binaryen";

// Code that only words a message nobody can see: a panic aborts without printing, and options are
// type-checked before serde reads them. It brings in float formatting and Unicode tables.
const NEVER_SHOWN =
  /::panicking::|::slice_error_fail|::(unwrap|expect)_failed|::Debug>::fmt|::invalid_type|::de::Unexpected|<f64.*Display>::fmt|::fmt::float::/;

const { Features } = binaryen;
const RUSTC_FEATURES =
  Features.BulkMemory |
  Features.BulkMemoryOpt |
  Features.CallIndirectOverlong |
  Features.Multivalue |
  Features.MutableGlobals |
  Features.NontrappingFPToInt |
  Features.ReferenceTypes |
  Features.SignExt;

/**
 * @param {string} path a module from wasm-bindgen
 * @returns {Promise<string>} the module optimised, deflated and in base64
 */
export async function packWasm(path) {
  // This is the slow part of a build, and most changes leave the Rust alone.
  const [bytes, recipe] = await Promise.all([readFile(path), readFile(new URL(import.meta.url))]);
  const digest = createHash("sha256").update(bytes).update(recipe).digest("hex");
  const cached = await readFile(`${path}.packed`, "utf8").catch(() => "");
  if (cached.startsWith(digest)) return cached.slice(digest.length);
  const packed = shrink(bytes);
  await writeFile(`${path}.packed`, digest + packed);
  return packed;
}

/** @param {Uint8Array} bytes */
function shrink(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(RUSTC_FEATURES);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const reference = module.getFunctionByIndex(index);
    if (NEVER_SHOWN.test(binaryen.getFunctionInfo(reference).name)) {
      // @ts-expect-error: binaryen's types leave out its Function class.
      binaryen.Function.setBody(reference, module.unreachable());
    }
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  module.optimize();
  // Panics also leave source paths behind, which would tell where it was built.
  const binary = Buffer.from(module.emitBinary()).toString("latin1");
  const blanked = binary.replace(/[\w/.@+-]+\.rs\0/g, (path) => "\0".repeat(path.length));
  const deflated = deflateSync(Buffer.from(blanked, "latin1"), { level: 9, memLevel: 7 });
  module.dispose();
  return deflated.toString("base64");
}
