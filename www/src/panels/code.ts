import { html, type TemplateResult } from "lit-html";
import type { Algorithm, SearchEvent, Stop } from "#core";
import type { Text } from "../locales/index.js";
import { isMistake } from "../player/algorithms.js";
import type { Run } from "../player/run.js";
import type { Track } from "../player/track.js";
import type { Context } from "./context.js";
import { worthTrying } from "./sentence.js";

/** What makes a line the running one: an event, or a moment that has none of its own. */
type Cue = SearchEvent["kind"] | "begin" | "found" | "prune";
type Line = [indent: number, key: keyof Text["code"], cue?: Cue, isFaulty?: boolean];

function breadthFirst(stop: Stop, skip: Line): Line[] {
  const lines: Line[] = [
    [0, "begin", "begin"],
    [0, "whileQueue", "done"],
    [1, "take", "expand"],
    [1, "isTarget", "found"],
    [1, "eachMove"],
    skip,
    [2, "record"],
    [2, "add", "discover"],
    [2, "nextIsTarget", "found"],
  ];
  return lines.filter(([, key]) => key !== (stop === "dequeued" ? "nextIsTarget" : "isTarget"));
}

const fromBothEnds = (
  take: Line,
  reach: Line[] = [
    [3, "meet", "found"],
    [3, "addOwn", "discover"],
  ],
): Line[] => [
  [0, "beginBoth", "begin"],
  [0, "whileTurn", "done"],
  take,
  [2, "eachMove"],
  [3, "skipOwn", "skip"],
  ...reach,
  [1, "swap"],
];

const LISTINGS: Record<Algorithm, (stop: Stop) => Line[]> = {
  bfs: (stop) => breadthFirst(stop, [2, "skipKnown", "skip"]),
  "bfs-unmarked": (stop) => breadthFirst(stop, [2, "skipStart", "skip", true]),
  bidirectional: () => fromBothEnds([1, "takeLayer", "expand"]),
  "bidirectional-by-square": () => fromBothEnds([1, "takeOne", "expand", true]),
  "bidirectional-wrong-depth": () =>
    fromBothEnds(
      [1, "takeLayer", "expand"],
      [
        [3, "latest"],
        [3, "meetLatest", "found"],
        [3, "addWrong", "discover", true],
      ],
    ),
  dfs: () => [
    [0, "beginBest", "begin"],
    [0, "enter"],
    [1, "prune", "prune"],
    [1, "improve", "improve"],
    [1, "eachMove"],
    [2, "skipOnPath", "skip"],
    [2, "recurse", "enter"],
    [1, "leave", "leave"],
  ],
  astar: () => [
    [0, "beginOpen", "begin"],
    [0, "whileOpen", "done"],
    [1, "takeLowest", "expand"],
    [1, "isTarget", "found"],
    [1, "eachMove"],
    [2, "skipNoBetter", "skip"],
    [2, "record"],
    [2, "addOpen", "discover"],
  ],
};

function cueFor(run: Run, track: Track): Cue {
  const [last, before] = [track.frame.events.at(-1), track.frame.events.at(-2)];
  if (!last || (last.kind === "enter" && last.depth === 0)) return "begin";
  if (last.kind === "done")
    return track.family === "dfs" ? "leave" : last.status === "found" ? "found" : "done";
  if (last.kind === "meet") return "found";
  if (last.kind === "leave" && before?.kind === "improve") return "improve";
  if (last.kind === "leave" && !before && last.depth > worthTrying(run, track)) return "prune";
  // A whole square's or layer's step is best summed up by what it added.
  const hasAdded =
    run.grain === "layer" ? track.family !== "dfs" : track.all("discover").length > 0;
  return run.grain !== "move" && hasAdded ? "discover" : last.kind;
}

export function code({ run, text }: Context, track: Track): TemplateResult {
  const running = cueFor(run, track);
  const lines = LISTINGS[track.algorithm](run.facts.stop).map(
    ([indent, key, cue, isFaulty]) =>
      html`<li class=${isFaulty ? "faulty" : ""} aria-current=${cue === running ? "step" : "false"} .style=${`--indent:${indent}`}>${text.code[key]}${isFaulty ? html`<b>← ${text.mistake}</b>` : ""}</li>`,
  );
  return html`<div class="code"><div><ol aria-label=${text.tabs.code}>${lines}</ol></div></div>`;
}

/** Why a mistake fails, in one sentence. */
export const mistakeNote = ({ text }: Context, { algorithm }: Track): TemplateResult | "" =>
  isMistake(algorithm)
    ? html`<p class="mistake"><b>${text.mistake}</b> ${text.mistakes[algorithm]}</p>`
    : "";
