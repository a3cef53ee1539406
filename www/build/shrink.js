// Makes a wasm module as small as it can be without slowing it.

import zopfli from "@gfx/zopfli";
import binaryen from "binaryen";

/** Functions that can become a trap, by their names. */
const NEVER_NEEDED = [
  // A panic aborts without printing, and wording it brings in float formatting and Unicode tables.
  /::panicking::|::(slice_error|slice_index|len_mismatch)_fail|::(unwrap|expect)_failed/,
  /::panic_(already|access)|::Debug>::fmt|<f64.*Display>::fmt|::fmt::float::/,
  /::capacity_overflow|::handle_alloc_error|::raw_vec::handle_error/,
  // Options are type-checked before serde reads them.
  /::invalid_type|::de::Unexpected/,
  // No handle is used once freed, and no Rust closure is handed to JavaScript.
  /wasm_bindgen::(throw_str|__rt::(throw_null|borrow_fail)|convert::closures::.*invoke)/,
];

/** What begins to format a value, and what only the arguments of panics keep if nothing does. */
const FORMATS = /::fmt::write|::ToString>|::fmt::format/;
const FORMATTING = /::fmt::Formatter>::pad|::fmt::num::/;
const DIGITS = /0123456789abcdef|0001020304\d{190}/gi;

/** What panics would have said. */
const PANIC_TEXT = new RegExp(
  [
    "slice index starts at | but ends at | index out of bounds: the len is | but the index is ",
    "range (start|end) index | out of range for slice of length |assertion `left | right` failed",
    "cannot access a Thread Local Storage value during or after destruction: |Out of bounds access",
    "copy_from_slice: source slice length |does not match destination slice length |mid > len",
    "attempted to take ownership of Rust value while it was borrowed|null pointer passed to rust",
    "recursive use of an object detected which would lead to unsafe aliasing in rust",
    "attempt to (divide by|calculate the remainder with a divisor of) zero|capacity overflow",
    "RefCell already( mutably)? borrowed|chunk size must be non-zero|Tried to shrink to a larger capacity",
    "closure invoked recursively or after being dropped",
    "Attempted to initialize thread-local while it is being dropped",
  ].join("|"),
  "g",
);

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
 * @param {Uint8Array} bytes
 * @returns {Promise<{ deflated: Uint8Array, names: Record<string, string> }>} the module, and the
 * short name that each of its imported and exported functions now has
 */
export async function shrink(bytes) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(RUSTC_FEATURES);
  trap(module, NEVER_NEEDED);
  module.runPasses(["remove-unused-module-elements"]);
  const isFormatting = functionsOf(module).some((each) => FORMATS.test(nameOf(each)));
  if (!isFormatting) trap(module, [FORMATTING]);
  clearConstants(module, isFormatting ? [PANIC_TEXT] : [PANIC_TEXT, DIGITS]);
  optimise(module);
  const names = shortenNames(module);
  if (!module.validate()) throw new Error("the shrunken module is not valid");
  const binary = module.emitBinary();
  module.dispose();
  return { deflated: await zopfli.zlibAsync(binary, { numiterations: 40 }), names };
}

/** @param {binaryen.FunctionRef} reference */
const nameOf = (reference) => binaryen.getFunctionInfo(reference).name;

/**
 * @param {binaryen.Module} module
 * @param {RegExp[]} names of the functions whose bodies become a trap
 */
function trap(module, names) {
  for (const reference of functionsOf(module)) {
    if (!names.some((pattern) => pattern.test(nameOf(reference)))) continue;
    // @ts-expect-error: binaryen's types leave out its Function class.
    binaryen.Function.setBody(reference, module.unreachable());
  }
}

/** @param {binaryen.Module} module */
const functionsOf = (module) =>
  Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));

/** @param {binaryen.Module} module */
const exportsOf = (module) =>
  Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );

/** @param {binaryen.Module} module */
function optimise(module) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  binaryen.setZeroFilledMemory(true);
  // The lowest addresses are the far end of the stack.
  binaryen.setLowMemoryUnused(true);
  binaryen.setPassArgument("directize-initial-contents-immutable", "1");
  // Inlining a longer function saves a few bytes, but what is left compresses worse.
  binaryen.setOneCallerInlineMaxSize(250);
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  module.optimize();
  for (let round = 0; round < 2; round++) {
    module.runPasses(["flatten", "rereloop"]);
    module.optimize();
    module.optimize();
  }
}

/**
 * Each place that could panic leaves four words in the constants: the address and length of its
 * file's name, a line and a column. Nothing reads them now, and zeros take no room.
 *
 * @param {binaryen.Module} module
 * @param {RegExp[]} texts that nothing reads either
 */
function clearConstants(module, texts) {
  /** @type {{ offset: number, data: ArrayBuffer }[]} */
  // @ts-expect-error: binaryen's types still have the older names of these two methods.
  const segments = Array.from({ length: module.getNumDataSegments() }, (_, index) =>
    // @ts-expect-error: as above.
    module.getDataSegmentInfo(module.getDataSegmentByIndex(index)),
  );
  const memory = Buffer.alloc(Math.max(...segments.map((it) => it.offset + it.data.byteLength)));
  for (const { offset, data } of segments) memory.set(new Uint8Array(data), offset);

  const start = Math.min(...segments.map(({ offset }) => offset)) & ~3;
  const cleared = Buffer.from(memory);
  for (let at = start; at + 16 <= memory.length; at += 4) {
    const [name, length] = [memory.readUInt32LE(at), memory.readUInt32LE(at + 4)];
    if (name < start || length > 4096) continue;
    if (memory.toString("latin1", name + length - 3, name + length + 1) !== ".rs\0") continue;
    cleared.fill(0, at, at + 16).fill(0, name, name + length);
  }

  for (const pattern of texts)
    for (const { index, 0: text } of memory.toString("latin1").matchAll(pattern))
      cleared.fill(0, index, index + text.length);

  const { initial, max = -1 } = module.getMemoryInfo();
  const { value } = binaryen.getExportInfo(module.getExport("memory"));
  const constants = { offset: module.i32.const(start), data: cleared.subarray(start) };
  module.setMemory(initial, max, null, [constants], false, false, value);
}

/** @param {binaryen.Module} module */
function shortenNames(module) {
  /** @type {Record<string, string>} */
  const names = {};
  const shorten = (/** @type {string} */ name) => {
    names[name] ??= `$${Object.keys(names).length}`;
    return names[name];
  };
  for (const { kind, name, value } of exportsOf(module)) {
    if (kind !== binaryen.ExternalFunction) continue;
    module.removeExport(name);
    module.addFunctionExport(value, shorten(name));
  }
  for (const imported of functionsOf(module).map(binaryen.getFunctionInfo)) {
    const { name, module: from, base, params, results } = imported;
    if (!from || !base) continue;
    module.removeFunction(name);
    module.addFunctionImport(name, from, shorten(base), params, results);
  }
  return names;
}
