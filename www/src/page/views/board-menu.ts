// The "Board" menu: size, piece, squares, walls, costs and coordinates.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Coordinates } from "#core";
import { SYSTEMS } from "../../engine/square.js";
import { isBareGrid } from "../../shell/scene.js";
import { button, choice, menu } from "../../views/widgets.js";
import type { List } from "../editor/board-form.js";
import { type Field, isTooLongToShow, seeded } from "../editor/edits.js";
import { canPaint, takeBrush } from "./brush.js";
import type { Stores } from "./stores.js";
import { WIDE } from "./widths.js";

const SIZES = ["8", "26", "100", "1000", "4096"];
const SAMPLES: Partial<Record<Field, string>> = { blocked: "b3 d1-e6", costs: "d1-e6=5" };
/** Short enough to read in a link. */
const SEEDS = 10_000;

const anySeed = (): number => Math.floor(Math.random() * SEEDS);

const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;

const onEnter =
  (act: () => void) =>
  ({ key, isComposing }: KeyboardEvent): void => {
    if (key === "Enter" && !isComposing) act();
  };

function field({ page, form }: Stores, name: Field): TemplateResult {
  const sample = SAMPLES[name];
  const hint = sample ? page.text.board.suchAs(sample) : nothing;
  const commit = (): void => form.commit(name);
  return html`<label>${page.text.board[name]}<input name=${name} translate="no" autocapitalize="off" spellcheck="false"
    .value=${live(form.textOf(name))}
    placeholder=${isTooLongToShow(page.scene[name]) ? page.text.board.tooLong : hint}
    aria-invalid=${name in form.faults}
    @input=${(event: Event) => form.type(name, valueIn(event))}
    @change=${commit}
    @keydown=${onEnter(commit)}
  /></label>`;
}

/** A printed problem has its seed beside it, and typing that here puts it on the board. */
function seedField({ page }: Stores): TemplateResult {
  const { from, to, seed = "" } = page.scene;
  const change = (event: Event): void => {
    const typed = valueIn(event).trim();
    page.state.refuse(
      typed ? page.commit(seeded(page.scene, typed), { afterwards: "wait" }) : null,
    );
  };
  // Where both ends are given, the seed has chosen nothing.
  return html`<label>${page.text.seed}<input name="seed" inputmode="numeric" .value=${from && to ? "" : seed} @change=${change} /></label>`;
}

function wallActions({ page, form }: Stores): TemplateResult {
  const words = page.text.board;
  const scatter = (): void => form.scatter(anySeed());
  const clear = (label: string, list: List): TemplateResult =>
    button(label, () => form.clear(list));
  return html`<div class="actions">
    ${button(words.maze, () => form.digMaze(anySeed()))}
    ${button(words.scatter, scatter)}
    <label><input inputmode="numeric" aria-label=${words.percent} .value=${live(form.percent)} @input=${(event: Event) => form.typePercent(valueIn(event))} @keydown=${onEnter(scatter)} />%</label>
    ${clear(words.clear, "blocked")}
    ${page.scene.costs ? clear(words.clearCosts, "costs") : nothing}
    ${page.scene.marks ? clear(words.clearMarks, "marks") : nothing}
  </div>`;
}

const faultTexts = ({ page, form: { faults, percent } }: Stores): string[] =>
  Object.values(faults).map((fault) =>
    fault === "percent"
      ? page.text.board.badPercent(percent.slice(0, 20))
      : page.figureText.refusal(fault),
  );

function content(stores: Stores): TemplateResult | typeof nothing {
  const { page, form } = stores;
  const { values, step } = page.state;
  if (!step) return nothing;
  const words = page.text.board;
  const sizes = SIZES.map((size) =>
    choice(size, size === (values.size ?? "8"), () => form.scaleTo(size)),
  );
  const pieces = Object.entries(words.pieces).map(([piece, name]) =>
    choice(name, piece === step.problem.piece, () => form.choosePiece(piece)),
  );
  const systems = SYSTEMS.map(
    (system) =>
      html`<option value=${system} .selected=${live(system === step.problem.coordinates)}>${page.text.systems[system]}</option>`,
  );
  const piece = html`${field(stores, "piece")}
    <div class="switch">${pieces}</div>
    <small>${words.pieceHint}</small>`;
  const costsAndSystem = html`${field(stores, "costs")}
    <label class="wide">${words.coordinates}<select @change=${(event: Event) => form.chooseSystem(valueIn(event) as Coordinates)}>${systems}</select></label>`;
  const fault = faultTexts(stores).join(" ");
  return html`<div class="board-menu">
    <div class="actions makers">
      ${WIDE.matches && canPaint(page) ? button(page.text.tools.walls, () => takeBrush(page)) : nothing}
      ${button(words.pasteGrid, () => stores.toolbox.open("grid"))}
    </div>
    ${field(stores, "size")}
    <div class="switch">${sizes}</div>
    ${isBareGrid(page.scene) ? nothing : piece}
    <div class="pair">${field(stores, "from")}${field(stores, "to")}</div>
    ${step.task ? seedField(stores) : nothing}
    ${field(stores, "blocked")}
    ${wallActions(stores)}
    ${isBareGrid(page.scene) ? nothing : costsAndSystem}
    ${fault ? html`<p class="alert" role="alert">${fault}</p>` : nothing}
  </div>`;
}

export function boardMenu(stores: Stores): TemplateResult {
  const onToggle = (): void => {
    if (document.querySelector("#board:popover-open")) stores.form.open();
    else stores.form.close();
  };
  return menu("board", stores.page.text.header.board, content(stores), false, onToggle);
}
