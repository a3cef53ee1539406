// Python for Write: Pyodide's own files, and the worker that starts them.

import { copyFile, mkdir, readFile, stat } from "node:fs/promises";
import { bundle } from "./bundle.js";

const PYODIDE = "node_modules/pyodide";
const FOLDER = "python";
const IMPORTED = ["pyodide.mjs", "pyodide.asm.mjs"];
const FETCHED = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @type {[name: string, licence: string, file?: string][]} what is compiled into Pyodide's files */
const PARTS = [
  ["Pyodide", "MPL-2.0", "MPL-2.0"],
  ["hiwire", "MPL-2.0", "MPL-2.0"],
  ["CPython", "Python-2.0"],
  ["Parts of CPython by others", "various", "CPython-parts"],
  ["Emscripten", "MIT"],
  ["musl", "MIT"],
  ["MiniLZ4", "MIT"],
  ["stacktrace.js", "MIT"],
  ["Expat", "MIT"],
  ["HACL*", "MIT", "HACL"],
  ["libffi", "MIT"],
  ["uvloop", "MIT"],
  ["libmpdec", "BSD-2-Clause"],
  ["zstd", "BSD-3-Clause"],
  ["pyzstd", "BSD-3-Clause"],
  ["bzip2", "bzip2-1.0.6"],
  ["zlib", "Zlib"],
];

/** @returns {Promise<import("./page.js").Script>} the worker, which goes beside the copies */
export async function buildPython() {
  await mkdir(`dist/${FOLDER}`);
  // Some servers, such as nginx, know no type for .mjs, and a module needs one.
  for (const name of [...IMPORTED, ...FETCHED])
    await copyFile(`${PYODIDE}/${name}`, `dist/${FOLDER}/${name.replace(".mjs", ".js")}`);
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

/** @returns {Promise<import("./notices.js").Notice[]>} Pyodide's package has no licence files */
export async function pythonNotices() {
  const { name, version, license } = JSON.parse(await readFile(`${PYODIDE}/package.json`, "utf8"));
  const text = `The files in ${FOLDER}/, but for worker.js, are copies from this package, with .mjs renamed .js.
Their source is at https://github.com/pyodide/pyodide, and hiwire's at https://github.com/pyodide/hiwire.
They contain SQLite and liblzma, which are in the public domain, and the works listed below.`;
  const parts = PARTS.map(async ([name, licence, file = name]) => ({
    name,
    licence,
    text: (await readFile(`www/build/python-licences/${file}.txt`, "utf8")).trim(),
  }));
  return [{ name, version, licence: license, text }, ...(await Promise.all(parts))];
}
