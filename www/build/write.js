// Python for Write: Pyodide's own files, and the worker that starts them.

import { copyFile, mkdir, readFile, stat } from "node:fs/promises";
import { bundle } from "./bundle.js";

const PYODIDE = "node_modules/pyodide";
const FOLDER = "python";
const IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"];
const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @returns {Promise<import("./page.js").Script>} the worker, which goes beside the copies */
export async function buildPython() {
  await mkdir(`dist/${FOLDER}`);
  for (const name of [...IMPORTED, ...FETCHED])
    await copyFile(`${PYODIDE}/${name}`, `dist/${FOLDER}/${name}`);
  const files = await Promise.all(FETCHED.map((name) => stat(`${PYODIDE}/${name}`)));
  const { metafile, outputFiles } = await bundle({
    entryPoints: ["www/src/write/worker.ts"],
    format: "esm",
    define: { PYTHON_BYTES: String(files.reduce((bytes, { size }) => bytes + size, 0)) },
    write: false,
  });
  const script = outputFiles?.[0]?.text ?? "";
  return { name: `${FOLDER}/worker`, script, inputs: Object.keys(metafile.inputs) };
}

/** @returns {Promise<import("./notices.js").Notice>} Pyodide's package has no licence file */
export async function pyodideNotice() {
  const { name, version, license } = JSON.parse(await readFile(`${PYODIDE}/package.json`, "utf8"));
  const text = `The files in ${FOLDER}/, but for worker.js, are unchanged copies from this package.
They are under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Their source is at https://github.com/pyodide/pyodide

They contain CPython and its standard library, Copyright (c) 2001 Python Software Foundation,
under the licences at https://docs.python.org/3/license.html, and Emscripten's runtime, under
the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE`;
  return { name, version, licence: license, text };
}
