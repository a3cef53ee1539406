// What goes on the paper.

import { html, nothing, type TemplateResult } from "lit-html";
import { join } from "lit-html/directives/join.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { JoinedSquare, WorksheetProblem } from "#core";
import { labelOf, type Square } from "../engine/square.js";
import type { Language } from "../locales/index.js";
import { qrCode } from "../shell/qr.js";
import { WORKSHEET_TEXTS, type WorksheetText } from "./locales/index.js";
import { boardOf, linkTo, type ProblemSet } from "./problems.js";
import { goesByCost, rulesOf, titleOf } from "./wording.js";

/** As many as any page has room for. Their number must not tell how long the answer is. */
const RULED_LINES = 14;

/** A longer title is set smaller. */
const LONGEST_LARGE_TITLE = 36;

const nameIn = (set: ProblemSet) => (square: Square) => labelOf(square, set.board);

export const pageCount = ({ problems, layout }: ProblemSet): number =>
  Math.ceil(problems.length / layout.perPage);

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
  const code = qrCode(
    { ...linkTo(set, problem), caption: undefined, lang: language },
    words.onPhone(place + 1),
  );
  const room = html`<p>${words.room[set.task]}</p>
    <div class="ruled">${Array.from({ length: RULED_LINES }, () => html`<i></i>`)}</div>
    <p class="blank">${goesByCost(set) ? words.cost : set.task === "priority" ? words.moves : words.fewest}<i></i></p>`;
  return item(set, place, problem, false, words, [room, code]);
}

/** The key's list: the layers, or the queue with the squares that were taken crossed out. */
function listOf(set: ProblemSet, { layers, joined }: WorksheetProblem): unknown {
  const name = nameIn(set);
  const entry = ({ square, isTaken }: JoinedSquare): unknown =>
    isTaken ? html`<s>${name(square)}</s>` : name(square);
  if (set.task === "priority")
    return html`<p class="joined">${join(
      joined.map((each) => html`<span>${entry(each)}<sub>${each.priority}</sub></span>`),
      " ",
    )}</p>`;
  const depths = new Set(joined.map(({ depth }) => depth));
  const rows = {
    route: [],
    layers: layers.map((layer) => layer.map(name)),
    queue: [...depths].map((depth) => joined.filter((each) => each.depth === depth).map(entry)),
  }[set.task];
  return html`<ol start="0">${rows.map((row) => html`<li>${join(row, " ")}</li>`)}</ol>`;
}

function solvedProblem(
  set: ProblemSet,
  place: number,
  problem: WorksheetProblem,
  words: WorksheetText,
): TemplateResult {
  const { route, cost } = problem;
  const squares = route.map(nameIn(set)).join(" → ");
  const answer = goesByCost(set)
    ? words.costAnswer(cost, squares)
    : words.answer(route.length - 1, squares);
  const beside = html`<p class="answer">${answer}</p>${listOf(set, problem)}`;
  return item(set, place, problem, true, words, beside);
}

/** The problems' pages, and then the key. It yields each part, since large boards take a while. */
export function* partsOf(
  set: ProblemSet,
  hasKey: boolean,
  language: Language,
): Generator<TemplateResult> {
  const words = WORKSHEET_TEXTS[language];
  const { task, layout, problems } = set;
  const title = titleOf(set, words);
  for (let first = 0; first < problems.length; first += layout.perPage) {
    const items = Array.from({ length: layout.perPage }, (_, row) =>
      blankProblem(set, first + row, language),
    );
    yield html`<section class="paper" data-rows=${layout.perPage}>
      <div class="top"><h2 class=${title.length > LONGEST_LARGE_TITLE ? "long" : ""}>${title}</h2><p class="blank">${words.name}<i></i></p></div>
      <p class="rules">${rulesOf(set, language)}</p>
      ${items}
    </section>`;
  }
  if (!hasKey) return;
  yield html`<div class="key"><h2>${words.key} · ${title}</h2><p class="rules">${words.keyNotes[task]}</p></div>`;
  for (const [place, problem] of problems.entries())
    yield solvedProblem(set, place, problem, words);
}
