import type { Queue } from "#core";
import { tellingOf } from "../../algorithms/index.js";
import { nameOf } from "../../engine/square.js";
import { eventsOf, type SearchStep } from "../../engine/step.js";
import type { Run } from "../../state/run.js";
import type { State } from "../../state/state.js";
import type { PageText } from "../locales/index.js";
import { goTo, withRun } from "./rerun.js";

const MOST_ROWS = 1000;
const QUEUE_ENDS = 100;

function listed({ entries, length }: Queue): string {
  const names = entries.map(({ square }) => nameOf(square));
  if (length > names.length) names.splice(QUEUE_ENDS, 0, `…${length - names.length}…`);
  return names.join(" ");
}

function row(run: Run, search: SearchStep, which: number): string[] {
  const { hasStack, queues } = tellingOf(search);
  const squares = (kind: "leave" | "enter" | "expand" | "discover"): string =>
    eventsOf(search, kind)
      .map(({ square }) => nameOf(square))
      .join(" ");
  return [
    String(run.step.number),
    squares(hasStack ? "leave" : "expand"),
    squares(hasStack ? "enter" : "discover"),
    run.queues(which, QUEUE_ENDS).slice(0, queues.length).map(listed).join(" | "),
  ];
}

/** Each search square by square, as tab-separated rows that paste into a spreadsheet. */
export function traceOf(state: State, words: PageText["trace"]): Promise<string> {
  return withRun(state, "square", async (run) => {
    const lines: string[][] = [];
    const { algorithms } = run.problem;
    for (const [which, algorithm] of algorithms.entries()) {
      if (algorithms.length > 1) lines.push([algorithm]);
      lines.push(tellingOf({ algorithm }).hasStack ? words.stackColumns : words.columns);
      let search: SearchStep | undefined;
      for (let step = 0; !search?.ending && step <= MOST_ROWS; step++) {
        await goTo(run, step);
        search = run.step.searches[which];
        if (search) lines.push(row(run, search, which));
      }
      if (!search?.ending) lines.push([words.cut(MOST_ROWS)]);
    }
    return lines.map((cells) => `${cells.join("\t")}\n`).join("");
  });
}
