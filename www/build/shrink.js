// Makes a wasm module as small as it can be without slowing it.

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

/** @param {Uint8Array} bytes */
export function shrink(bytes) {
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
  const binary = module.emitBinary();
  module.dispose();
  return deflateSync(binary, { level: 9, memLevel: 7 });
}
