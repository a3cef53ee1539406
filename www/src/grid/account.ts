// How a grid was read, in words.

import type { GridEnd, GridSign, Meaning } from "#grid";
import { labelOf } from "../engine/square.js";
import type { Problem } from "../engine/step.js";
import type { GridText } from "./locales/index.js";
import type { Reading } from "./reading.js";

const isCost = (meaning: Meaning): boolean => /\d/.test(meaning);

/** A sign as a sentence or a label shows it. */
export const shownSign = ({ text }: GridSign, words: GridText): string =>
  text ? words.quoted(text.length > 12 ? `${text.slice(0, 12)}…` : text) : words.blank;

/** What the walls, the floor and the costs are. The ends have a sentence of their own. */
function groundAccount({ facts }: Reading, words: GridText): string {
  const { files, ranks, signs } = facts;
  const named = (meaning: Meaning): string[] =>
    signs.filter((sign) => sign.meaning === meaning).map((sign) => shownSign(sign, words));
  const costs = signs.filter(({ meaning }) => isCost(meaning));
  const others = costs.filter(({ text, meaning }) => text !== meaning);
  const hasDigits = others.length < costs.length;
  const free = named("free").filter((sign) => !hasDigits || sign !== words.quoted("1"));
  return words.read(files, ranks, [
    ...(named("wall").length > 0 ? [words.areWalls(named("wall"))] : []),
    ...(free.length > 0 ? [words.areFree(free)] : []),
    ...(hasDigits ? [words.digitsCost] : []),
    ...others.map((sign) => words.costs(shownSign(sign, words), sign.meaning)),
  ]);
}

/** Where the search starts and ends, and why there. `name` gives each end's square. */
export function endsAccount(
  { facts, ends }: Reading,
  words: GridText,
  name: (end: GridEnd, which: "start" | "target") => string,
): string {
  if (!ends) return "";
  const phrase = (which: "start" | "target"): string => {
    const [end, sign] = [ends[which], facts.signs.find(({ meaning }) => meaning === which)];
    const square = name(end, which);
    if (end.source === "marked" && sign) return words.marked(shownSign(sign, words), square);
    return words[end.source === "order" ? which : end.source === "stated" ? "stated" : "opening"](
      square,
    );
  };
  return words.ends(phrase("start"), phrase("target"));
}

/** All that was decided for the grid that is now the board. */
export function accountOnBoard(reading: Reading, problem: Problem, words: GridText): string {
  const { asides, signs } = reading.facts;
  const { isWazir, isKing, piece } = problem;
  const moves = isWazir ? "wazir" : isKing ? "king" : piece === "knight" ? "knight" : "other";
  return words.sentences([
    groundAccount(reading, words),
    endsAccount(reading, words, (_, which) => labelOf(problem[which], problem)),
    words.moves[moves],
    ...(signs.some(({ meaning }) => isCost(meaning)) && !problem.hasCosts ? [words.noCosts] : []),
    ...(asides > 0 ? [words.asides(asides)] : []),
  ]);
}
