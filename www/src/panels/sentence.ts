import { Look, type Side } from "#core";
import { cellAt } from "../board/scene.js";
import { nameOf, squareOf } from "../engine/square.js";
import type { Text } from "../locales/index.js";
import { isMistake } from "../player/algorithms.js";
import type { Run } from "../player/run.js";
import { type EventOf, halvesOf, type Track } from "../player/track.js";

/** How many characters of square names one sentence can take. */
const LIST_ROOM = 20;

type Part = string | false | undefined;

/** Names that fit a sentence, cut in the middle if there are many. */
function shortened(count: number, name: (place: number) => string): string[] {
  const room = Math.max(
    3,
    Math.floor(LIST_ROOM / Math.max(name(0).length, name(count - 1).length)),
  );
  const places = Array.from({ length: Math.min(count, room) }, (_, place) => place);
  if (count <= room) return places.map(name);
  const cut = room >> 1;
  return places.map((place) =>
    place === cut ? "…" : name(place < cut ? place : count - room + place),
  );
}

export const pathText = (path: Uint32Array): string =>
  shortened(path.length, (place) => nameOf(path[place] ?? 0)).join(" → ");

export const sumText = (meeting: EventOf<"meet">): string =>
  `${halvesOf(meeting).join(" + ")} = ${meeting.moves}`;

export const truthText = (run: Run, text: Text): string =>
  String(run.distance ?? text.results.unreachable);

const listOf = (events: { square: string }[], text: Text): string =>
  text.list(shortened(events.length, (place) => events[place]?.square ?? ""));

/** The longest path that depth-first search still cares about. */
export const worthTrying = (run: Run, track: Track): number =>
  track.path.length ? track.path.length - 2 : run.facts.bound;

/** What the step did, in plain words. `isFast` tells the layer instead, which stays readable. */
export function sentenceFor(run: Run, track: Track, text: Text, isFast: boolean): string {
  const { start, target, bound } = run.facts;
  const { ending } = track;
  let parts: Part[];
  if (ending) parts = conclusion(run, track, text, ending);
  else if (track.frame.eventCount === 0)
    parts = [text.say.opening[track.family](nameOf(start), nameOf(target), bound)];
  else if (track.family === "dfs") parts = depthFirstStep(run, track, text, isFast);
  else {
    const isWaiting =
      track.family !== "bidirectional" &&
      (track.family === "astar" || run.facts.stop === "dequeued");
    const targetWaits = isWaiting && cellAt({ run, track }, target)?.look === Look.Frontier;
    parts = [...queueStep(run, track, text, isFast), targetWaits && text.say.targetWaits];
  }
  return text.sentences(parts.filter((part): part is string => Boolean(part)));
}

export function surveySentence({ survey, view, facts }: Run, text: Text): string {
  if (!survey) return "";
  const [start, target] = [nameOf(facts.start), nameOf(facts.target)];
  if (view === "distances") return text.say.distances(start, survey.farthest());
  if (survey.count() === 0n) return text.say.unreachable(start, target);
  return text.say.paths(survey.count(), survey.isCountExact(), survey.farthest());
}

function queueStep(run: Run, track: Track, text: Text, isFast: boolean): Part[] {
  const { say } = text;
  const [taken] = track.all("expand");
  const last = track.frame.events.at(-1);
  if (!taken || !last) return [];
  const { square, depth, side } = taken;
  const estimate =
    track.family === "astar" ? cellAt({ run, track }, squareOf(square))?.note : undefined;
  if (isFast || (run.grain === "layer" && track.algorithm !== "bidirectional-by-square")) {
    return [layerSentence(track, text, depth, side, estimate)];
  }
  const take =
    estimate === undefined
      ? say.take(square, depth, side)
      : say.takeLowest(square, depth, estimate);
  if (run.grain === "move") {
    if (last.kind === "discover") return [say.discover(last.from, last.square, last.depth)];
    if (last.kind === "skip") return [say.skip(last.from, last.square, say.reasons[last.reason])];
    return [last.kind === "meet" ? say.met(last.square, sumText(last)) : take];
  }
  const [joined, skipped] = [track.all("discover"), track.all("skip")];
  const known = skipped.filter(({ reason }) => reason === "discovered").length;
  return [
    take,
    joined.length
      ? say.join(listOf(joined, text), joined.length, track.family === "astar")
      : say.nothingNew,
    skipped.length > 0 && say.skipped(known, skipped.length - known),
  ];
}

function layerSentence(
  track: Track,
  { say }: Text,
  depth: number,
  side: Side,
  estimate?: number,
): string {
  if (track.algorithm === "bidirectional-by-square") return say.turns;
  return estimate === undefined ? say.layer(depth, side) : say.total(depth + estimate);
}

function depthFirstStep(run: Run, track: Track, text: Text, isFast: boolean): Part[] {
  const { say } = text;
  const most = worthTrying(run, track);
  const last = track.frame.events.at(-1);
  if (last?.kind === "improve" && !isFast) return [say.improve(last.depth)];
  if (isFast || run.grain === "layer") return [say.trying(Math.max(most, 0))];
  if (last?.kind === "skip") return [say.skip(last.from, last.square, say.reasons[last.reason])];
  if (last?.kind !== "enter") return [last?.kind === "leave" && say.leave(last.square)];
  const [left, [better]] =
    run.grain === "move" ? [[], []] : [track.all("leave"), track.all("improve")];
  return [
    better && say.improve(better.depth),
    left.length > 0 && say.leave(listOf(left, text)),
    say.enter(last.square, last.depth),
    last.depth > most
      ? say.tooDeep(most)
      : squareOf(last.square) === run.facts.target && say.isTarget,
  ];
}

function conclusion(
  run: Run,
  track: Track,
  text: Text,
  { status, moves }: EventOf<"done">,
): Part[] {
  const { say } = text;
  const { start, target, bound } = run.facts;
  const truth = isMistake(track.algorithm) ? truthText(run, text) : undefined;
  if (status === "unreachable") return [say.unreachable(nameOf(start), nameOf(target))];
  if (status === "beyond-bound") return [say.beyondBound(bound)];
  if (moves === null) return [say.gaveUp(track.frame.counts.discovered), truth && say.truth(truth)];
  const [[meeting], [taken]] = [track.all("meet"), track.all("expand")];
  const path = pathText(track.path);
  const arrival =
    taken && (squareOf(taken.square) === target ? say.taken : say.reached(taken.square));
  const how = meeting ? say.met(meeting.square, sumText(meeting)) : arrival;
  return [
    track.family === "dfs" ? say.exhausted : how,
    truth ? say.claimed(moves, truth, path) : say.found(moves, path),
  ];
}
