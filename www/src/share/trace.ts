import { searchName } from "../algorithms/settings.js";
import { breathe } from "../shell/breathe.js";
import type { Values } from "../state/options.js";
import { traceRows } from "../state/trace.js";
import type { Story } from "../views/context.js";
import type { ShareText } from "./locales/index.js";
import { SLICE_MILLISECONDS } from "./rerun.js";

const MOST_STEPS = 1000;

/** Each search as tab-separated rows, which paste into a spreadsheet. `path --trace` prints the same. */
export async function traceOf(
  values: Values,
  { step: { problem, grain }, text }: Story,
  words: ShareText,
  signal: AbortSignal,
): Promise<string> {
  const { traceWords } = words;
  // No square's name is a word: each ends in a digit.
  const translated = (cell: string): string =>
    traceWords[cell] ?? cell.replace(/\b[a-z-]+\b(?!\d)/g, (word) => traceWords[word] ?? word);
  const lines: string[] = [];
  let deadline = 0;
  for (const [which, search] of problem.searches.entries()) {
    if (problem.searches.length > 1) lines.push(searchName(search, text));
    // The headings and step 0 come besides.
    const limit = lines.length + MOST_STEPS + 2;
    for (const row of traceRows(values, which, grain)) {
      if (lines.length === limit) {
        lines.push(words.traceCut(MOST_STEPS));
        break;
      }
      if (row) lines.push(row.map(translated).join("\t"));
      if (performance.now() < deadline) continue;
      await breathe(signal);
      deadline = performance.now() + SLICE_MILLISECONDS;
    }
  }
  return `${lines.join("\n")}\n`;
}
