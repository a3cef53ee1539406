import { initSync } from "#grid";
import packed from "#wasm/grid-wasm";
import { unpack } from "../engine/unpack.js";

/** Starts the wasm that reads grids. Nothing in `#grid` works before this. */
export async function loadGridReader(): Promise<void> {
  initSync({ module: await unpack(packed) });
}
