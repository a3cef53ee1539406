// What goes on the paper.

import { html, nothing, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { WorksheetProblem } from "#core";
import { labelOf, type Square } from "../engine/square.js";
import type { Language } from "../locales/index.js";
import { qrCode } from "../page/qr.js";
import { tidy } from "../state/option-readers.js";
import { WORKSHEET_TEXTS, type WorksheetText } from "./locales/index.js";
import { boardOf, linkTo, type ProblemSet } from "./problems.js";

/** As many as any page has room for. Their number must not tell how long the answer is. */
const RULED_LINES = 14;

/** A longer title is set smaller. */
const LONGEST_LARGE_TITLE = 36;

const nameIn = (set: ProblemSet) => (square: Square) => labelOf(square, set.board);

export const pageCount = ({ problems, layout }: ProblemSet): number =>
  Math.ceil(problems.length / layout.perPage);

function rules({ board, values }: ProblemSet, words: WorksheetText): string {
  const typed = tidy(values.piece);
  const isLeaper = typed.match(/\d+/g)?.length === 2 && /^\d+\D+\d+$/.test(typed);
  const isByRow = board.coordinates.startsWith("rc");
  const piece =
    words.pieces[board.piece ?? ""] ??
    (isLeaper ? words.leaper(typed) : words.moveList(typed, isByRow));
  return board.hasWalls ? `${piece} ${words.walls}` : piece;
}

/** A problem's heading and board, with `beside` to their right or below. */
function item(
  set: ProblemSet,
  place: number,
  problem: WorksheetProblem,
  isKey: boolean,
  words: WorksheetText,
  beside: unknown,
): TemplateResult {
  const name = nameIn(set);
  const title = words.problem(name(problem.start), name(problem.target));
  return html`<article class=${isKey ? "solved" : "problem"}>
    ${unsafeHTML(boardOf(set, problem, isKey, title))}
    <div class="beside"><h3>${place + 1}. ${title} <small>${words.seedOf(problem.seed)}</small></h3>${beside}</div>
  </article>`;
}

export function blankProblem(set: ProblemSet, place: number, language: Language): unknown {
  const words = WORKSHEET_TEXTS[language];
  const problem = set.problems[place];
  if (!problem) return nothing;
  const code = qrCode({ ...linkTo(set, problem), lang: language }, words.onPhone(place + 1));
  const room = html`<p>${words.room[set.task]}</p>
    <div class="ruled">${Array.from({ length: RULED_LINES }, () => html`<i></i>`)}</div>
    <p class="blank">${words.fewest}<i></i></p>`;
  return item(set, place, problem, false, words, [room, code]);
}

function solvedProblem(
  set: ProblemSet,
  place: number,
  problem: WorksheetProblem,
  words: WorksheetText,
): TemplateResult {
  const { layers, queue, route } = problem;
  const name = nameIn(set);
  const inOrder = (layer: Square[]): Square[] => {
    const members = new Set(layer);
    return queue.filter((square) => members.has(square));
  };
  const rows = { route: [], layers, queue: layers.map(inOrder), priority: [queue] }[set.task];
  const answer = html`<p class="answer">${words.answer(route.length - 1, route.map(name).join(" → "))}</p>
    <ol start="0">${rows.map((row) => html`<li>${row.map(name).join(" ")}</li>`)}</ol>`;
  return item(set, place, problem, true, words, answer);
}

/** The problems' pages, and then the key. It yields each part, since large boards take a while. */
export function* partsOf(
  set: ProblemSet,
  hasKey: boolean,
  language: Language,
): Generator<TemplateResult> {
  const words = WORKSHEET_TEXTS[language];
  const { task, layout, problems } = set;
  const title = set.values.caption?.trim() || words.titles[task];
  for (let first = 0; first < problems.length; first += layout.perPage) {
    const items = Array.from({ length: layout.perPage }, (_, row) =>
      blankProblem(set, first + row, language),
    );
    yield html`<section class="paper" data-rows=${layout.perPage}>
      <div class="top"><h2 class=${title.length > LONGEST_LARGE_TITLE ? "long" : ""}>${title}</h2><p class="blank">${words.name}<i></i></p></div>
      <p class="rules">${words.instructions[task]} ${rules(set, words)}</p>
      ${items}
    </section>`;
  }
  if (!hasKey) return;
  yield html`<div class="key"><h2>${words.key} · ${title}</h2><p class="rules">${words.keyNotes[task]}</p></div>`;
  for (const [place, problem] of problems.entries())
    yield solvedProblem(set, place, problem, words);
}
