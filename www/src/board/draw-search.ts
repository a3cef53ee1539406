import { Look, Setup } from "#core";
import { squareOf } from "../engine/square.js";
import type { Run } from "../player/run.js";
import { halvesOf, type Track } from "../player/track.js";
import { markCentre } from "./draw-squares.js";
import type { Pen } from "./pen.js";
import { cellAt } from "./scene.js";

/** What lies under the squares' marks: the path's line, and depth-first search's current path. */
export function drawLines(pen: Pen, track: Track): void {
  const { colours } = pen.palette;
  const { path, top } = track;
  const [meeting] = track.all("meet");
  if (meeting) {
    const middle = path.indexOf(squareOf(meeting.square));
    pen.path(path, colours.path, 0.17);
    pen.path(path.subarray(0, middle + 1), colours.start, 0.08);
    pen.path(path.subarray(middle), colours.target, 0.08);
  } else {
    pen.path(path, colours.text, 0.14);
    pen.path(path, colours.path, 0.085);
  }
  if (top) pen.path(track.playback.pathTo(top.square), colours.start, 0.07);
}

/** The ring on the current square, and the moves tried from it. */
export function drawCurrent(pen: Pen, track: Track): void {
  const { colours } = pen.palette;
  const { current } = track;
  if (current === undefined || track.ending) return;
  pen.ring(current, colours.text, 0.06);
  if (!pen.hasMarks) return;
  for (const event of track.frame.events) {
    if (!("from" in event) || event.from === null) continue;
    const [from, to] = [squareOf(event.from), squareOf(event.square)];
    const isSkip = event.kind === "skip";
    // Depth-first search may since have turned back from the square that it tried a move from.
    if (track.top && isSkip && !track.playback.pathTo(from).length) continue;
    pen.move(from, to, isSkip ? colours.muted : colours.text, !isSkip);
    if (isSkip && event.reason === "leg") {
      const [mover, landing] = event.side === "start" ? [from, to] : [to, from];
      const leg = Setup.leg(mover, landing);
      pen.path([mover, leg], colours.target, 0.06);
      pen.ring(leg, colours.target, 0.07);
    }
  }
}

/** The numbers along the final path. Two halves count towards their meeting. */
export function drawPathMarks(pen: Pen, run: Run, track: Track): void {
  const { colours, inks } = pen.palette;
  const { path } = track;
  const [meeting] = track.all("meet");
  if (!track.ending || !pen.hasMarks) return;
  const middle = meeting ? path.indexOf(squareOf(meeting.square)) : -1;
  path.forEach((square, place) => {
    const centre = markCentre(pen, square, track);
    if (place === 0 || square === run.facts.target || !pen.view.contains(centre)) return;
    const radius = track.family === "astar" ? 0.36 : 0.31;
    if (!meeting) {
      pen.disc(centre, radius, colours.path, colours.text);
      pen.label(centre, place, inks[2 * Look.OnPath] ?? "", 0.32, 0.52);
    } else if (place === middle) {
      pen.disc(centre, 0.46, colours.path, colours.text);
      pen.disc(centre, 0.39, colours.start, undefined, 0.25, 0.5);
      pen.disc(centre, 0.39, colours.target, undefined, 0.75, 0.5);
      pen.label(centre, halvesOf(meeting).join("+"), inks[2 * Look.Frontier] ?? "", 0.3, 0.68);
    } else {
      const colour = place < middle ? colours.start : colours.target;
      pen.disc(centre, 0.37, colour);
      pen.disc(centre, 0.3, colours.path);
      // The depth that the search recorded, so that a mistake's wrong one stays in sight.
      const depth = cellAt({ run, track }, square)?.depth ?? "";
      pen.label(centre, depth, inks[2 * Look.OnPath] ?? "", 0.32, 0.52);
    }
  });
}
