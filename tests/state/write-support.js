import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { loadJudge } from "../../www/src/engine/load-judge.js";
import { startPython } from "../../www/src/write/interpreter.js";

const entry = createRequire(import.meta.url).resolve("pyodide/pyodide.mjs");
const { loadPyodide } = await import(pathToFileURL(entry));

await loadJudge();

/** The harness in a real Python, which takes some seconds to start. */
export const harness = await startPython(loadPyodide, dirname(entry));
