import { initSync } from "#core";
import packed from "#wasm";

let loading: Promise<void> | undefined;

/** Starts the one wasm instance that everything shares. Nothing in `#core` works before this. */
export function loadCore(): Promise<void> {
  loading ??= (async () => {
    const deflated = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
    initSync({ module: await WebAssembly.compile(await new Response(stream).arrayBuffer()) });
  })();
  return loading;
}
