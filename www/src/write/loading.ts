// Fetches Pyodide from beside the worker, on any static host.

import type { loadPyodide } from "pyodide";

/** The size of what Pyodide fetches, which the build fills in. */
declare const PYTHON_BYTES: number;

/** Pyodide's loader, for its files as the build names them. */
export async function loaderIn(folder: string): Promise<typeof loadPyodide> {
  const runtime = import(`${folder}pyodide.asm.js`);
  const loader: { loadPyodide: typeof loadPyodide } = await import(`${folder}pyodide.js`);
  return (options) =>
    loader.loadPyodide({
      ...options,
      createPyodideModule: async (settings) => (await runtime).default(settings),
    });
}

/** Pyodide tells of no progress, so its downloads are counted as they pass. */
export function watchDownloads(
  advance: (share: number) => void,
  fail: (cause: unknown) => void,
): void {
  const plainFetch = fetch;
  let bytes = 0;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request);
    if (!response.ok) fail(`${response.url}: ${response.status}`);
    const write = (chunk: Uint8Array): void => {
      bytes += chunk.length;
      advance(Math.min(1, bytes / PYTHON_BYTES));
    };
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
    return response;
  };
}

/** Pyodide needs its wasm served as such, and if it does not compile, only warns and waits. */
export function watchCompiling(fail: (cause: unknown) => void): void {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      return response.headers.get("content-type") === "application/wasm"
        ? await instantiateStreaming(response, imports)
        : await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (cause) {
      fail(cause);
      throw cause;
    }
  };
}
