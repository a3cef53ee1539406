// Draws all that is around the figure, whenever one of the stores has changed.

import { html, nothing, render } from "lit-html";
import { isCourse, namesLesson } from "../../shell/link.js";
import { isServed } from "../../shell/offline.js";
import { addChild, setAttribute } from "../../views/dom.js";
import { sheetOf } from "../../views/styles/index.js";
import type { Page } from "../page.js";
import { besideBoard, besideTask, hasIdeaBeside } from "./beside.js";
import { dialogs, showDialog } from "./dialogs.js";
import embeddedStyles from "./embedded.shadow.css";
import figureStyles from "./figure.shadow.css";
import { header, presentBar, thumbBar, title } from "./header.js";
import { Listings } from "./listings.js";
import { modeOf } from "./modes.js";
import { alerts, notice, visitBar } from "./notices.js";
import presentStyles from "./present.shadow.css";
import type { Stores } from "./stores.js";
import { BROAD, ROOMY, SIDED, WIDE } from "./widths.js";

function part(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`index.html has no ${selector}`);
  return element;
}

/** Sets the attributes of `<html>` that the styles go by. */
function markRoot(page: Page): void {
  const root = document.documentElement;
  const { options, step } = page.state;
  setAttribute(root, "lang", page.language === "zh" ? "zh-Hans" : page.language);
  setAttribute(root, "data-theme", options.theme);
  setAttribute(root, "data-mode", modeOf(page));
  setAttribute(root, "data-boards", String(step?.searches.length));
  root.classList.toggle("embedded", page.isEmbedded);
  root.classList.toggle("presenting", page.isPresenting);
}

function writePanel({ page, toolbox }: Stores): unknown {
  if (!page.scene.write) return nothing;
  if (!isServed()) return html`<p slot="tools" class="alert">${page.text.writeNeedsServer}</p>`;
  const panel = toolbox.loaded.write?.panel();
  if (panel) render(toolbox.loaded.lessons?.onward(), panel);
  return panel;
}

/** Until `started` there is no figure to draw around. */
export function keepDrawn(stores: Stores, figure: HTMLElement, started: Promise<void>): void {
  const { page, toolbox, form } = stores;
  const [top, above, below] = [part("header"), part("#notices"), part("#dialogs")];
  const [toolSlot, taskSlot] = [
    addChild(figure, "slot", "tools"),
    addChild(figure, "slot", "task"),
  ];
  const presenting = sheetOf(presentStyles);
  const listings = new Listings(page);
  presenting.disabled = true;
  figure.shadowRoot?.adoptedStyleSheets.push(
    presenting,
    sheetOf(page.isEmbedded ? embeddedStyles : figureStyles),
  );

  const draw = (): void => {
    markRoot(page);
    top.querySelector(".early")?.remove();
    presenting.disabled = !page.isPresenting;
    figure.classList.toggle("in-lesson", namesLesson(page.scene));
    figure.classList.toggle("in-course", isCourse(page.scene));
    const { lessons } = toolbox.loaded;
    const bars = page.isEmbedded
      ? []
      : [
          lessons?.bar?.(),
          toolbox.loaded.grid?.bar?.(),
          visitBar(stores),
          hasIdeaBeside(stores) ? nothing : lessons?.idea(),
          presentBar(stores),
          thumbBar(stores),
        ];
    render([alerts(stores), bars], above);
    render(page.isEmbedded ? title : header(stores), top);
    render([listings.view(), writePanel(stores)], figure);
    if (page.isEmbedded) return;
    render(besideBoard(stores), toolSlot);
    render(besideTask(stores), taskSlot);
    render([dialogs(stores), page.dialog ? nothing : notice(page)], below);
    showDialog(page.dialog);
  };
  let isDue = false;
  const drawSoon = (): void => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      draw();
    });
  };

  markRoot(page);
  for (const store of [page, toolbox, form, listings]) store.subscribe(drawSoon);
  // A search that plays tells the page nothing, but its end changes what is offered.
  let hasEnded = false;
  page.state.subscribe(() => {
    if (hasEnded === Boolean(page.state.step?.hasEnded)) return;
    hasEnded = !hasEnded;
    drawSoon();
  });
  started.then(() => {
    for (const width of [ROOMY, SIDED, BROAD, WIDE]) width.addEventListener("change", drawSoon);
  });
}
