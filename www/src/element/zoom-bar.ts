import { html, type TemplateResult } from "lit-html";
import { Setup } from "#core";
import type { BoardView } from "../board/board-view.js";
import type { Viewport } from "../board/camera.js";
import type { Context } from "../panels/context.js";
import { iconButton } from "../panels/widgets.js";
import { isOptionError } from "../player/options.js";

/** Going to a square zooms until squares are at least this wide, in CSS pixels. */
const READABLE_SIDE = 32;

export function zoomBar({ figure, run, text }: Context, board: BoardView): TemplateResult {
  const { camera } = board.host;
  const act = (action: (view: Viewport) => void) => (): void => {
    const view = board.glance()?.view;
    if (view) action(view);
    board.host.redraw();
  };
  const zoom = (factor: number) => act((view) => camera.zoomOn(run.facts.start, factor, view));
  const pan = (right: number, down: number) =>
    act((view) => camera.panBy((right * view.width) / 3, (down * view.height) / 3, view));

  const goTo = (event: KeyboardEvent): void => {
    const { value } = event.target as HTMLInputElement;
    if (event.key !== "Enter" || !value) return;
    event.preventDefault();
    act((view) => {
      try {
        // The core checks it as it would a start on an open board of this size.
        const setup = new Setup({ size: figure.values.size, from: value });
        const square = setup.facts().start;
        setup.free();
        figure.error = null;
        camera.zoomBy(Math.max(1, READABLE_SIDE / view.side), view);
        camera.lookAt(square, view);
        board.grid.focus(square);
      } catch (error) {
        if (!isOptionError(error)) throw error;
        figure.error = Object.assign(error, {
          message: error.message.replace("from", text.zoom.square),
        });
      }
    })();
  };

  return html`<div class="zoom">
    ${iconButton("out", text.zoom.out, zoom(0.5))}${iconButton("in", text.zoom.in, zoom(2))}
    ${iconButton(
      "fit",
      text.zoom.fit,
      act(() => camera.reset()),
    )}
    ${iconButton("previous", text.zoom.left, pan(-1, 0))}${iconButton("up", text.zoom.up, pan(0, -1))}
    ${iconButton("down", text.zoom.down, pan(0, 1))}${iconButton("next", text.zoom.right, pan(1, 0))}
    <input aria-label=${text.zoom.square} placeholder=${text.zoom.square} autocapitalize="off" spellcheck="false" @keydown=${goTo} />
  </div>`;
}
