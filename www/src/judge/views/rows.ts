import { html, type TemplateResult } from "lit-html";
import { squareNamed } from "#core";
import type { Doubted, Posed, Quote, Row } from "#judge";
import { labelOf } from "../../engine/square.js";
import { grouped } from "../../locales/number.js";
import type { Judge } from "../judge.js";

/** A square of a case, as its input spells it. */
export const nameIn = (posed: Posed, square: string): string => labelOf(squareNamed(square), posed);

export function answerText({ text, setting }: Judge, posed: Posed, answer: number | null): string {
  if (answer === null) return text.noWay;
  return posed.format === "pairs" && setting.values.costs ? text.cost(answer) : text.moves(answer);
}

const encodingHint = ({ text }: Judge, { isGarbled }: Quote): string =>
  isGarbled ? text.source.garbled : "";

export function doubtView(judge: Judge, doubt: Doubted): TemplateResult {
  const { text } = judge;
  const { quote, cause } = doubt;
  const hints = [
    cause.code === "is-answer" && text.answers.isAnswer,
    cause.code === "coordinate" && cause.mayCountFromOne && text.answers.mayCountFromOne,
    encodingHint(judge, quote),
  ];
  return html`<code>${quote.text}</code> ${text.doubt(doubt)} ${hints.filter(Boolean).join(" ")}`;
}

export const rowList = (judge: Judge): TemplateResult =>
  html`<ol class="rows" aria-label=${judge.text.answers.rows} tabindex="0" @keydown=${moveFocus}>${judge.answers.rows.map((row) => rowView(judge, row))}</ol>`;

function rowView(judge: Judge, row: Row): TemplateResult {
  const words = judge.text.answers;
  const place = (line: number): TemplateResult =>
    html`<span class="place"><span class="unseen">${words.line}</span> ${grouped(line)} </span>`;
  if (row.kind === "title") {
    return html`<li class="row">${place(row.line)}<span><code>${row.text}</code> <small>${words.title}<br />${encodingHint(judge, row)}</small></span></li>`;
  }
  if (row.kind === "doubt") {
    return html`<li class="row doubt">${place(row.quote.line)}<span>${doubtView(judge, row)}</span></li>`;
  }
  const { posed } = row;
  const problem = judge.setting.linkTo(posed);
  const size = posed.files === 8 && posed.ranks === 8 ? "" : `${posed.files}×${posed.ranks}`;
  const whyNoLink = posed.isTargetBlocked ? words.targetBlocked : words.tooIntricate;
  const cells = html`${place(row.line)}<span>${nameIn(posed, posed.start)} → ${nameIn(posed, posed.target)} <small>${size} ${problem ? "" : whyNoLink}</small></span>
    <b>${answerText(judge, posed, row.moves)}</b>`;
  return problem
    ? html`<li><button type="button" class="row" @click=${() => judge.watch(problem)}>${cells}</button></li>`
    : html`<li class="row">${cells}</li>`;
}

function moveFocus(event: KeyboardEvent): void {
  const buttons = [
    ...(event.currentTarget as HTMLElement).querySelectorAll<Element & HTMLOrSVGElement>("button"),
  ];
  const place = buttons.indexOf(event.target as HTMLElement);
  const next =
    buttons[
      { ArrowDown: place + 1, ArrowUp: place - 1, Home: 0, End: buttons.length - 1 }[event.key] ??
        -1
    ];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
