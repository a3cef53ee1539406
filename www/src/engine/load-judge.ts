import { initSync } from "#judge";
import packed from "#wasm/judge-wasm";
import { unpack } from "./unpack.js";

let loading: Promise<void> | undefined;

/** Starts the wasm that grades someone's own program. Nothing in `#judge` works before this. */
export function loadJudge(): Promise<void> {
  loading ??= unpack(packed).then((module) => void initSync({ module }));
  return loading;
}
