import { initSync } from "#core";
import packed from "#wasm/core";
import { unpack } from "./unpack.js";

let loading: Promise<void> | undefined;

/** Starts the one wasm instance that all figures share. Nothing in `#core` works before this. */
export function loadCore(): Promise<void> {
  loading ??= unpack(packed).then((module) => void initSync({ module }));
  return loading;
}
