import { html, type TemplateResult } from "lit-html";
import type { Answered, Doubt, Quote, Row } from "#judge";
import { grouped } from "../locales/number.js";
import type { Link } from "../page/link.js";
import type { Host } from "./source.js";

/** A case as a link, or `null` for a map with its target blocked, or too much else to list. */
export function linkTo(row: Answered): Link | null {
  const { files, ranks, start, target, blocked } = row;
  if (blocked === null || row.isTargetBlocked) return null;
  const size = files === ranks ? String(files) : `${files}x${ranks}`;
  return {
    from: start,
    to: target,
    size: size === "8" ? undefined : size,
    blocked: blocked || undefined,
    ...(row.numbers && { coordinates: row.numbers.coordinates }),
  };
}

const encodingHint = ({ text }: Host, { isGarbled }: Quote): string =>
  isGarbled ? ` ${text.source.garbled}` : "";

export const doubtText = (host: Host, { quote, cause }: Doubt): string =>
  host.text.cause(cause) + encodingHint(host, quote);

export const rowList = (host: Host, rows: Row[]): TemplateResult =>
  html`<ol class="rows" aria-label=${host.text.answers.rows} tabindex="0" @keydown=${moveFocus}>${rows.map((row) => rowView(host, row))}</ol>`;

function rowView(host: Host, row: Row): TemplateResult {
  const words = host.text.answers;
  const place = (line: number): TemplateResult =>
    html`<span class="place"><span class="unseen">${words.line}</span> ${grouped(line)} </span>`;
  if (row.kind === "title") {
    return html`<li class="row">${place(row.line)}<span><code>${row.text}</code> <small>${words.title}<br />${encodingHint(host, row)}</small></span></li>`;
  }
  if (row.kind === "doubt") {
    const { quote } = row;
    return html`<li class="row doubt">${place(quote.line)}<span><code>${quote.text}</code> ${doubtText(host, row)}</span></li>`;
  }
  const problem = linkTo(row);
  const size = row.files === 8 && row.ranks === 8 ? "" : `${row.files}×${row.ranks}`;
  const [start, target] = row.numbers?.ends ?? [row.start, row.target];
  const whyNoLink = row.isTargetBlocked ? words.targetBlocked : words.tooIntricate;
  const cells = html`${place(row.line)}<span>${start} → ${target} <small>${size} ${problem ? "" : whyNoLink}</small></span>
    <b>${row.moves === null ? words.noWay : host.text.moves(row.moves)}</b>`;
  return problem
    ? html`<li><button type="button" class="row" @click=${() => host.watch(problem)}>${cells}</button></li>`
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
