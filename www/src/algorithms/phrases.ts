// Pieces of sentences that several algorithms need.

import type { Square } from "../engine/square.js";
import { type EventOf, halvesOf } from "../engine/step.js";
import type { Moment } from "./telling.js";

/** How many letters a list of squares may take in a sentence. */
const LIST_LETTERS = 40;

/** Names that fit `letters` with a `gap` after each, cut in the middle if there are too many. */
function shortened(
  squares: Square[],
  name: Moment["name"],
  letters: number,
  gap: number,
): string[] {
  const widths = [squares[0], squares.at(-1)].map((square) => name(square ?? 0).length);
  const room = Math.max(3, Math.floor(letters / (Math.max(...widths) + gap)));
  if (squares.length <= room) return squares.map(name);
  const head = room >> 1;
  return [...squares.slice(0, head).map(name), "…", ...squares.slice(head + 1 - room).map(name)];
}

export const pathText = (path: Square[], name: Moment["name"], letters: number): string =>
  shortened(path, name, letters, 3).join(" → ");

export const listText = (events: { square: Square }[], { text, name }: Moment): string =>
  text.list(
    shortened(
      events.map(({ square }) => square),
      name,
      LIST_LETTERS,
      2,
    ),
  );

export const sumText = (meeting: EventOf<"meet">): string =>
  `${halvesOf(meeting).join(" + ")} = ${meeting.moves}`;

/** A move as the piece would make it, with the square that was tried in bold. */
export const moveText = (
  { side, from, square }: EventOf<"skip" | "discover">,
  { name }: Moment,
): string =>
  side === "start" ? `${name(from)} → *${name(square)}*` : `*${name(square)}* → ${name(from)}`;

/** `known` replaces the usual reason for skipping a discovered square. */
export function skipText(skip: EventOf<"skip">, moment: Moment, known?: string): string {
  const { text, name } = moment;
  // On the target's side the square is not the last one named, so "it" would mislead.
  const subject = skip.side === "start" ? undefined : name(skip.square);
  const reason = (skip.reason === "discovered" && known) || text.say.reasons[skip.reason](subject);
  return text.say.skip(moveText(skip, moment), reason);
}
