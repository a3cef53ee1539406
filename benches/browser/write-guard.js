// What Write's guard costs a right program that goes through whole lists.

import { SLOW } from "../../tests/state/programs/slow.js";
import { bundle } from "../../www/build/bundle.js";
import { heading, row, verdict } from "./report.js";

const MOST_RATIO = 1.5;
/** A laptop four times slower must stay within the 5 seconds that one case may take. */
const MOST_FOR_A_CASE = 1250;

export async function reportWriteGuard(browser, server) {
  const entryPoints = ["benches/browser/write-guard.worker.js"];
  const { outputFiles } = await bundle({ entryPoints, format: "esm", write: false });
  const script = server.add(outputFiles[0].text, { "content-type": "text/javascript" });
  const page = await browser.newPage();
  await page.goto(server.add("<title>Guard</title>"));
  const worker = await page.evaluateHandle((url) => new Worker(url, { type: "module" }), script);
  const ask = (worker, program) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(program);
    });

  heading(
    "Write's guard, over all the tests",
    "program",
    "bare Pyodide",
    "in Write",
    `ratio (${MOST_RATIO} at most)`,
    `longest case (${MOST_FOR_A_CASE} ms at most)`,
  );
  const ms = (time) => `${time.toFixed(0)} ms`;
  for (const [name, program] of Object.entries(SLOW)) {
    const { bare, guarded, longest, failure } = await worker.evaluate(ask, program);
    if (failure) throw new Error(`${name} failed: ${JSON.stringify(failure)}`);
    const ratio = `${(guarded / bare).toFixed(2)} ${verdict(guarded <= MOST_RATIO * bare)}`;
    row(
      name,
      ms(bare),
      ms(guarded),
      ratio,
      `${ms(longest)} ${verdict(longest <= MOST_FOR_A_CASE)}`,
    );
  }
  await page.close();
}
