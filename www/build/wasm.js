// Shrinks a wasm module and packs it as text for a script to carry.

import { readFile } from "node:fs/promises";
import { zlibAsync } from "@gfx/zopfli";
import binaryen from "binaryen";

// Code that only words a message nobody can see: a panic aborts without printing, and options are
// type-checked before serde reads them. It brings in float formatting and Unicode tables.
const NEVER_SHOWN =
  /::panicking::|::slice_error_fail|::(unwrap|expect)_failed|Deserializer::invalid_type/;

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
  const module = binaryen.readBinary(await readFile(path));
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
  const deflated = await zlibAsync(module.emitBinary(), { numiterations: 5 });
  module.dispose();
  return Buffer.from(deflated).toString("base64");
}
