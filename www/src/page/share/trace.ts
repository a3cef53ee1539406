import type { Queue } from "#core";
import { nameOf } from "../../engine/square.js";
import type { Figure } from "../../player/figure.js";
import type { Run } from "../../player/run.js";
import type { Track } from "../../player/track.js";
import type { PageText } from "../locales/index.js";
import { goTo, withRun } from "./rerun.js";

const MOST_ROWS = 1000;
const QUEUE_ENDS = 100;

function listed({ entries, length }: Queue): string {
  const names = entries.map(({ square }) => nameOf(square));
  if (length > names.length) names.splice(QUEUE_ENDS, 0, `…${length - names.length}…`);
  return names.join(" ");
}

function row(run: Run, track: Track): string[] {
  const [first, second] = track.playback.frame(QUEUE_ENDS).queues;
  const [taken, added] =
    track.family === "dfs" ? (["leave", "enter"] as const) : (["expand", "discover"] as const);
  const squares = (kind: typeof taken | typeof added): string =>
    track
      .all(kind)
      .map(({ square }) => square)
      .join(" ");
  const queues =
    track.family === "bidirectional" ? `${listed(first)} | ${listed(second)}` : listed(first);
  return [String(run.step), squares(taken), squares(added), queues];
}

/** Each search square by square, as tab-separated rows that paste into a spreadsheet. */
export function traceOf(figure: Figure, words: PageText["trace"]): Promise<string> {
  return withRun(figure, "square", async (run) => {
    const lines: string[][] = [];
    for (const track of run.tracks) {
      if (run.tracks.length > 1) lines.push([track.algorithm]);
      lines.push(track.family === "dfs" ? words.stackColumns : words.columns);
      let step = 0;
      do {
        await goTo(run, step++);
        lines.push(row(run, track));
      } while (!track.ending && step <= MOST_ROWS);
      if (!track.ending) lines.push([words.cut(MOST_ROWS)]);
    }
    return lines.map((cells) => `${cells.join("\t")}\n`).join("");
  });
}
