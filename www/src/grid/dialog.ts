// The dialog: the text, the board that it would give, and each sign's meaning.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import type { GridSign, Meaning } from "#grid";
import { grouped } from "../locales/number.js";
import { isBareGrid } from "../shell/scene.js";
import { tidy } from "../state/option-readers.js";
import { choice } from "../views/widgets.js";
import { endsAccount, shownSign } from "./account.js";
import { GRID_TEXTS, type GridText } from "./locales/index.js";
import type { Pasting } from "./pasting.js";
import { paintPreview, signAt } from "./preview.js";
import { LISTINGS, type Reading } from "./reading.js";

const SAMPLE = "S..#....\n.#.#.##.\n.#...#.T";
/** A text box takes too long to lay out more than this. */
const MOST_SHOWN = 50_000;
const COSTS = ["2", "3", "4", "5", "6", "7", "8", "9"] as const;

const valueIn = ({ target }: Event): string => (target as HTMLSelectElement).value;

function textBox(pasting: Pasting, words: GridText): TemplateResult {
  const { text, reading } = pasting;
  const isTooLong = text.length > MOST_SHOWN;
  const takeLong = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_SHOWN) return;
    event.preventDefault();
    pasting.type(pasted);
  };
  return html`<textarea rows=${isTooLong ? 2 : 4} wrap="off" ?autofocus=${!reading} spellcheck="false" autocapitalize="off" translate="no"
    aria-label=${words.grid} aria-describedby="grid-lead" placeholder=${isTooLong ? words.tooLong : SAMPLE}
    .value=${live(isTooLong ? "" : text)}
    @input=${(event: Event) => pasting.type(valueIn(event))} @paste=${takeLong}></textarea>`;
}

function signRow(pasting: Pasting, sign: GridSign, words: GridText): TemplateResult {
  const meanings = [
    ...Object.entries(words.meanings),
    ...COSTS.map((cost) => [cost, words.cost(cost)]),
  ];
  const options = meanings.map(
    ([meaning, label]) =>
      html`<option value=${meaning} .selected=${live(meaning === sign.meaning)}>${label}</option>`,
  );
  return html`<label class=${sign.isSure ? "" : "guess"}>
    <b translate="no">${sign.text || words.blankLabel}</b>
    <select aria-label=${words.meaningOf(shownSign(sign, words), sign.isSure)} @change=${(event: Event) => pasting.choose(sign.text, valueIn(event) as Meaning)}>${options}</select>
    <small>${sign.isSure ? `×${grouped(sign.count)}` : words.guess}</small>
  </label>`;
}

function preview(pasting: Pasting, reading: Reading, words: GridText): TemplateResult {
  const { shell } = pasting;
  const { files, ranks, signs, isPairs, asides } = reading.facts;
  const { palette } = shell;
  const paint = () =>
    ref((canvas) => canvas && paintPreview(canvas as HTMLCanvasElement, reading, palette));
  const goToSign = (event: MouseEvent): void =>
    document.querySelectorAll<HTMLElement>("#grid .signs select")[signAt(event, reading)]?.focus();
  const listings = LISTINGS.map((listing) =>
    choice(words.listings[listing], listing === pasting.listing, () =>
      pasting.chooseListing(listing),
    ),
  );
  const ends = endsAccount(reading, words, ({ row, column }) => `(${row},${column})`);
  const unused =
    reading.misstatement && words.unused(shell.figureText.refusal(reading.misstatement));
  return html`${isPairs ? html`<div class="switch" role="group" aria-label=${words.eachLine}>${listings}</div>` : nothing}
    <canvas role="img" aria-label=${words.preview(files, ranks)} @click=${goToSign} ${guard([reading, palette.isDark], paint)}></canvas>
    <div class="signs">${signs.map((sign) => signRow(pasting, sign, words))}</div>
    <p role="status">${ends} ${asides > 0 ? words.asides(asides) : ""} <b>${unused}</b></p>`;
}

export function dialog(pasting: Pasting): TemplateResult {
  const { shell, reading, error } = pasting;
  const words = GRID_TEXTS[shell.language];
  const pieces = Object.entries(words.pieces).map(([piece, name]) =>
    choice(name, piece === tidy(pasting.piece), () => pasting.choosePiece(piece)),
  );
  // In the text Enter is a new line, and on a button it is a press.
  const applyOnEnter = (event: KeyboardEvent): void => {
    const isFree = event.target instanceof HTMLSelectElement || event.ctrlKey || event.metaKey;
    if (event.key !== "Enter" || !isFree) return;
    event.preventDefault();
    pasting.apply();
  };
  const question = reading?.facts.isPairs ? words.askPairs : words.askSigns;
  return html`<div class="grid-form" @keydown=${applyOnEnter}>
    <p id="grid-lead">${reading ? question : words.forms}</p>
    ${textBox(pasting, words)}
    ${reading ? preview(pasting, reading, words) : nothing}
    ${error ? html`<p class="alert" role="alert">${shell.figureText.refusal(error)}</p>` : nothing}
    <div class="actions">
      ${isBareGrid(shell.scene) ? nothing : html`<div class="switch" role="group" aria-label=${words.piece}>${pieces}</div>`}
      <button type="button" class="apply" ?autofocus=${Boolean(reading)} @click=${() => pasting.apply()}>${words.apply}</button>
    </div>
  </div>`;
}
