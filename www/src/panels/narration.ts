import { html, type TemplateResult } from "lit-html";
import { nameOf } from "../engine/square.js";
import type { Text } from "../locales/index.js";
import { isMistake } from "../player/algorithms.js";
import { END, type Run } from "../player/run.js";
import type { Track } from "../player/track.js";
import type { Context } from "./context.js";
import { sentenceFor, sumText, surveySentence, truthText } from "./sentence.js";
import { emphasised } from "./widgets.js";

/** Faster than this many steps a second, nobody can read a sentence for each. */
const READABLE_SPEED = 3;
/** Up to this area the solver answers within a frame, while the search is still catching up. */
const INSTANT_AREA = 2 ** 21;

/** A longer number would not fit the headline. */
const MOST_PATHS_NAMED = 9999;

/** The sentence for the step, with its stars. Compared searches get a phrase each. */
export function narrationText({ figure, run, player, text }: Context): string {
  const [track, second] = run.tracks;
  if (figure.isTargetPending) return "";
  if (!track) return run.hasArrived ? surveySentence(run, text) : "";
  const isFast = !run.hasArrived || (player.isPlaying && player.speed > READABLE_SPEED);
  const sentence = (each: Track): string => sentenceFor(run, each, text, isFast);
  if (!second) return sentence(track);
  return run.tracks
    .map((each) => `${text.algorithms[each.algorithm].replace("*", "∗")}: ${sentence(each)}`)
    .join(" ");
}

export const narration = (context: Context): TemplateResult =>
  html`<p class="narration">${emphasised(narrationText(context))}</p>`;

/** The problem, and its true answer once a search has shown it: a title and a remark. */
export function headlineText(run: Run, text: Text): [string, string] {
  const { start, target, files, ranks } = run.facts;
  const ends = `${nameOf(start)} → ${nameOf(target)}`;
  if (run.view === "distances") return [text.headline.distances(nameOf(start)), ""];
  const isAnswered = run.hasEnded || (run.goal === END && files * ranks <= INSTANT_AREA);
  if (!isAnswered) return [ends, ""];
  const proof = run.tracks.find(
    ({ algorithm, ending }) =>
      !isMistake(algorithm) && (ending?.status === "found" || ending?.status === "unreachable"),
  );
  if (!proof && run.hasEnded && !run.survey) return [ends, ""];
  const moves = run.survey
    ? (run.survey.depth(target) ?? null)
    : proof
      ? (proof.ending?.moves ?? null)
      : run.distance;
  if (moves === null) return [text.headline.noWay(ends), ""];
  const count = run.survey ? null : run.pathCount;
  return [
    text.headline.takes(ends, moves),
    count && count <= MOST_PATHS_NAMED ? text.headline.oneOf(count) : "",
  ];
}

export function headline({ figure, run, text }: Context): TemplateResult {
  const [title, remark] = figure.isTargetPending
    ? [`${nameOf(run.facts.start)} → ?`, ""]
    : headlineText(run, text);
  const [only, second] = run.tracks;
  const aside = remark || (only && !second ? text.algorithms[only.algorithm] : "");
  return html`<p class="headline"><b>${title}</b> ${aside && html`<span>· ${aside}</span>`}</p>`;
}

/** How one search stands, in a few words. */
export function standingText(run: Run, track: Track, text: Text): string {
  const { ending, path } = track;
  const [meeting] = track.all("meet");
  if (!ending) return track.family === "dfs" && path.length ? text.bestSoFar(path.length - 1) : "";
  const result = ending.status === "found" ? undefined : text.results[ending.status];
  if (isMistake(track.algorithm))
    return text.claims(result ?? String(ending.moves), truthText(run, text));
  return (
    result ??
    (meeting ? text.metAt(meeting.square, sumText(meeting)) : text.moves(ending.moves ?? 0))
  );
}
