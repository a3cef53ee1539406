// esbuild, set up for one of the three wasm modules.

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import * as esbuild from "esbuild";
import { packWasm } from "./wasm.js";

/**
 * @param {"engine" | "element" | "page"} core
 * @param {boolean} isDev whether to favour a quick build and readable code over weight
 * @returns {Promise<(options: esbuild.BuildOptions) => Promise<esbuild.BuildResult>>}
 */
export async function bundlerFor(core, isDev = false) {
  const packed = await packWasm(`www/generated/${core}/core_bg.wasm`, isDev);

  /** @type {esbuild.Plugin} */
  const plugin = {
    name: "knight-moves",
    setup(build) {
      build.onResolve({ filter: /^#(core|engine)$/ }, () => ({
        path: resolve(`www/generated/${core}/core.js`),
      }));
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

  return (options) =>
    esbuild.build({
      outdir: "dist",
      bundle: true,
      minify: !isDev,
      loader: { ".cpp": "text", ".py": "text" },
      target: "es2022",
      // Pages that declare no encoding would garble the Chinese, so it is escaped.
      charset: "ascii",
      legalComments: "none",
      banner: {
        js: "/*! Knight Moves: MIT OR Apache-2.0. Includes lit-html: (c) Google LLC, BSD-3-Clause. */",
      },
      plugins: [plugin],
      logLevel: "warning",
      ...options,
    });
}
