// The page as one classic script, and one more for each tool. A page on `file://` can load no
// module, so each of esbuild's chunks becomes a function that these scripts register by name.

import { basename } from "node:path";
import { transform } from "esbuild";
import { bundle, OUTPUT, stylesIn } from "./bundle.js";

const ENTRY = "www/src/page/main.ts";
const WIDGETS = "www/src/views/styles/widgets.shadow.css";
const TOOL = /^www\/src\/(.+)\/tool\.ts$/;

/** Runs the page's chunk, and each other one when it is first asked for. */
const START = `{
  const modules = {};
  const require = (name) => {
    const run = knightMovesChunks[name];
    if (run && !modules[name]) run(require, (modules[name] = {}));
    return modules[name].exports;
  };
  require("./page.js");
}`;

/** @typedef {{ name: string, script: string, inputs: string[] }} Script */

/** @returns {Promise<{ page: Script, tools: Script[], styles: string }>} */
export async function bundlePage() {
  const { metafile, outputFiles = [] } = await bundle({
    entryPoints: { page: ENTRY },
    format: "esm",
    splitting: true,
    write: false,
  });
  /** @param {string} path */
  const textOf = (path) =>
    outputFiles.find((file) => basename(file.path) === basename(path))?.text ?? "";

  const pageChunks = new Set(["dist/page.js"]);
  for (const chunk of pageChunks)
    for (const { path, kind } of metafile.outputs[chunk]?.imports ?? [])
      if (kind === "import-statement") pageChunks.add(path);

  /** @param {string} entry a tool's chunk */
  function chunksOfTool(entry) {
    const chunks = new Set([entry]);
    for (const chunk of chunks)
      for (const { path } of metafile.outputs[chunk]?.imports ?? [])
        if (!pageChunks.has(path)) chunks.add(path);
    return [...chunks];
  }

  /** @type {(name: string, chunks: string[], end?: string) => Promise<Script>} */
  async function scriptOf(name, chunks, end = "") {
    const entries = await Promise.all(chunks.map((chunk) => registration(chunk, textOf(chunk))));
    return {
      name,
      script: `"use strict";var knightMovesChunks=knightMovesChunks??{};\n${entries.join("")}${end}`,
      inputs: chunks.flatMap((chunk) => Object.keys(metafile.outputs[chunk]?.inputs ?? {})),
    };
  }

  const tools = Object.entries(metafile.outputs).flatMap(([chunk, { entryPoint }]) => {
    const name = entryPoint?.match(TOOL)?.[1];
    return name ? scriptOf(name, chunksOfTool(chunk)) : [];
  });
  return {
    page: await scriptOf("page", [...pageChunks], START),
    tools: await Promise.all(tools),
    // In the page's own sheet, the theme is there before any script is.
    styles: textOf("page.css") + (await stylesIn(WIDGETS)),
  };
}

/** @type {(chunk: string, module: string) => Promise<string>} */
async function registration(chunk, module) {
  const { code } = await transform(module, {
    ...OUTPUT,
    format: "cjs",
    supported: { "dynamic-import": false },
  });
  return `knightMovesChunks["./${basename(chunk)}"]=(require,module)=>{${code}};\n`;
}
