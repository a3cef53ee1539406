// esbuild, set up for this project's imports.

import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";
import * as esbuild from "esbuild";

/** A development build favours a quick build and readable code over weight. */
export const isDev = process.argv.includes("--dev");

/** @type {Map<string, Uint8Array>} */
const packed = new Map();

/**
 * A module's wasm, deflated. Zopfli takes a second or two, and writes 5% less than zlib.
 *
 * @param {string} folder
 */
async function pack(folder) {
  const bytes = await readFile(`${folder}/core_bg.wasm`);
  if (isDev) return deflateSync(bytes, { level: 1 });
  const { default: zopfli } = await import("@gfx/zopfli");
  return zopfli.zlibAsync(bytes, { numiterations: 2 });
}

/**
 * The wasm module that `#core` stands for: the page's, or the leaner one of an embedded figure.
 *
 * @typedef {"editor" | "figure"} Core
 */

/** @param {string} path */
export async function stylesIn(path) {
  const source = await readFile(path, "utf8");
  return (await esbuild.transform(source, { loader: "css", minify: true })).code;
}

/** @type {(core: Core) => esbuild.Plugin} */
const plugin = (core) => ({
  name: "knight-moves",
  setup(build) {
    build.onResolve({ filter: /^#core$/ }, () => ({
      path: resolve(`www/generated/${core}/core.js`),
    }));
    build.onResolve({ filter: /^#wasm\// }, ({ path }) => ({
      path: path === "#wasm/core" ? `#wasm/${core}` : path,
      namespace: "wasm",
    }));
    build.onLoad({ filter: /./, namespace: "wasm" }, async ({ path }) => {
      const contents = packed.get(path) ?? (await pack(path.replace("#wasm", "www/generated")));
      packed.set(path, contents);
      return { contents, loader: "base64" };
    });
    // Styles are adopted as text, which a strict CSP allows.
    build.onLoad({ filter: /\.shadow\.css$/ }, async ({ path }) => ({
      contents: await stylesIn(path),
      loader: "text",
    }));
  },
});

/** @satisfies {esbuild.CommonOptions} */
export const OUTPUT = {
  minify: !isDev,
  target: "es2022",
  // Pages that declare no encoding would garble the Chinese, so it is escaped.
  charset: "ascii",
  legalComments: "none",
};

/** @param {esbuild.BuildOptions & { core?: Core }} options */
export const bundle = ({ core = "editor", ...options }) =>
  esbuild.build({
    ...OUTPUT,
    outdir: "dist",
    bundle: true,
    loader: { ".cpp": "text", ".py": "text" },
    plugins: [plugin(core)],
    logLevel: "warning",
    ...options,
    metafile: true,
  });
