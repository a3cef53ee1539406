import { html, nothing, type TemplateResult } from "lit-html";
import type { Square } from "../../engine/square.js";
import { type Art, artOf, FLAG } from "../../picture/art.js";
import type { Viewport } from "../../picture/viewport.js";
import { isOptionError, orOptionError } from "../../state/options.js";
import type { Area } from "../../state/types.js";
import type { BoardView } from "../board/board-view.js";
import type { Context } from "../context.js";
import { iconButton } from "../widgets.js";

/** Going to a square zooms until squares are at least this wide, in CSS pixels. */
const READABLE_SIDE = 32;

export function zoomBar({ state, step, text }: Context, board: BoardView): TemplateResult {
  const show = (areaFor: (view: Viewport) => Area) => (): void => {
    const view = board.viewport();
    if (view) state.zoomTo(areaFor(view));
  };
  // It closes in on the start, for as long as that is in view.
  const zoom = (factor: number) =>
    show((view) => {
      const start = view.centreOf(step.problem.start);
      return view.moved(factor, view.contains(start) ? start : view.middle);
    });
  const pan = (right: number, down: number) =>
    show((view) => {
      const [x, y] = view.middle;
      return view.moved(1, [x + (right * view.width) / 3, y + (down * view.height) / 3]);
    });

  const closeIn = (square: Square) =>
    show((view) => view.moved(Math.max(1, READABLE_SIDE / view.side), view.centreOf(square)));
  const finder = (art: Art, label: string, square: Square): TemplateResult =>
    html`<button type="button" class="round" aria-label=${label} title=${label} @click=${closeIn(square)}><svg viewBox="0 0 100 100" width="1.4em" fill="currentColor" aria-hidden="true"><path d=${art.body} /></svg></button>`;
  const { start, target, hasTarget } = step.problem;

  const goTo = (event: KeyboardEvent): void => {
    const { value } = event.target as HTMLInputElement;
    if (event.key !== "Enter" || !value) return;
    event.preventDefault();
    const square = orOptionError(() => state.boards?.readSquare(value) ?? 0);
    state.refuse(isOptionError(square) ? square : null);
    if (isOptionError(square)) return;
    closeIn(square)();
    board.grid.focus(square);
  };

  // A whole board has nowhere to pan to. The arrows keep their room, so that zooming moves no button.
  const isWhole = !board.viewport()?.isZoomed;
  return html`<div class="zoom">
    ${iconButton("out", text.zoom.out, zoom(0.5))}${iconButton("in", text.zoom.in, zoom(2))}
    ${iconButton("fit", text.zoom.fit, () => state.zoomTo(null))}
    ${finder(artOf(step.problem), text.zoom.start, start)}${hasTarget && step.view !== "distances" ? finder(FLAG, text.zoom.target, target) : nothing}
    <input aria-label=${text.zoom.square} placeholder=${text.zoom.square} autocapitalize="off" spellcheck="false" @keydown=${goTo} />
    <div class="pans ${isWhole ? "unused" : ""}">
      ${iconButton("previous", text.zoom.left, pan(-1, 0))}${iconButton("up", text.zoom.up, pan(0, -1))}
      ${iconButton("down", text.zoom.down, pan(0, 1))}${iconButton("next", text.zoom.right, pan(1, 0))}
    </div>
  </div>`;
}
