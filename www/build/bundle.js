// esbuild, set up for one of the three wasm modules.

import { readFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { packWasm } from "./wasm.js";

/**
 * @param {"engine" | "element" | "page"} core
 * @param {boolean} isDev whether to favour a quick build and readable code over weight
 */
export async function bundlerFor(core, isDev = false) {
  const { packed, bindings } = await packWasm(`www/generated/${core}`, isDev);

  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "knight-moves",
    setup(build) {
      build.onResolve({ filter: /^#(core|engine)$/ }, () => ({
        path: core,
        namespace: "bindings",
      }));
      build.onLoad({ filter: /./, namespace: "bindings" }, () => ({ contents: bindings }));
      build.onResolve({ filter: /^#wasm$/ }, () => ({ path: core, namespace: "wasm" }));
      build.onLoad({ filter: /./, namespace: "wasm" }, () => ({
        contents: packed,
        loader: "text",
      }));
      // A shadow root adopts its styles as text, which a strict CSP allows.
      build.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        const { code } = await esbuild.transform(source, { loader: "css", minify: true });
        return { contents: code, loader: "text" };
      });
    },
  };

  /** @param {esbuild.BuildOptions} options */
  const bundle = (options) =>
    esbuild.build({
      outdir: "dist",
      bundle: true,
      minify: !isDev,
      loader: { ".cpp": "text", ".py": "text" },
      define: { IS_PAGE: String(core === "page") },
      target: "es2022",
      // Pages that declare no encoding would garble the Chinese, so it is escaped.
      charset: "ascii",
      legalComments: "none",
      metafile: true,
      plugins: [plugin],
      logLevel: "warning",
      ...options,
    });
  return Object.assign(bundle, { packed });
}
