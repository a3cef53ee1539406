import { html, nothing, render, type TemplateResult } from "lit-html";
import "../index.js";
import { stateOf } from "../element/lifecycle.js";
import type { Judge } from "../judge/judge.js";
import { lessonBar } from "../lessons/bar.js";
import { LessonEditor } from "../lessons/editor.js";
import { listenForRemote } from "../lessons/turning.js";
import { Share } from "../share/share.js";
import { addChild } from "../views/dom.js";
import { widgetStyles } from "../views/styles/index.js";
import { iconButton } from "../views/widgets.js";
import { Worksheet } from "../worksheet/worksheet.js";
import { BoardMenu } from "./board-menu.js";
import { dialog } from "./dialog.js";
import { header, title } from "./header.js";
import { keyList, listenForKeys, present } from "./keys.js";
import { layWalls, splitLink } from "./link.js";
import { Listings } from "./listings.js";
import { loadTool } from "./load.js";
import { Page } from "./page.js";
import { tools } from "./tools.js";
import { ROOMY, WIDE } from "./widths.js";
import "./page.css";
import "./header.css";
import "./dialogs.css";

function part(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`index.html has no ${selector}`);
  return element;
}

function linkNotice(page: Page): TemplateResult | typeof nothing {
  if (page.linkErrors.length === 0) return nothing;
  const causes = page.linkErrors
    .slice(0, 6)
    .map((error) => html`<li>${page.figureText.error(error)}</li>`);
  return html`<div class="alert" role="alert">
    <div>${page.text.damagedLink}<ul>${causes}</ul></div>
    ${iconButton("close", page.text.close, () => page.dismissLinkErrors())}
  </div>`;
}

async function main(): Promise<void> {
  document.adoptedStyleSheets = [widgetStyles()];
  const element = document.querySelector("knight-moves");
  const state = element && stateOf(element);
  if (!state) return;
  const page = new Page(element, state);
  const [boardMenu, share] = [new BoardMenu(page), new Share(page)];
  let judge: Judge | undefined;
  const listings = new Listings(page);
  const [top, notices, dialogs] = [part("header"), part("#notices"), part("#dialogs")];
  const toolBar = addChild(element, "slot", "tools");
  const [editor, worksheet] = [new LessonEditor(page), new Worksheet(page, element)];
  if (!page.isEmbedded) listenForRemote(page);
  await element.ready;
  await layWalls(splitLink(location.hash).link);

  page.render = () => {
    const { text } = page;
    const leave = page.isPresenting
      ? iconButton("close", text.header.stopPresenting, () => present(page, false), "leave")
      : nothing;
    render([linkNotice(page), lessonBar(page), leave], notices);
    render(page.isEmbedded ? title : header(page, boardMenu, editor), top);
    render(listings.view(), element);
    if (page.isEmbedded) return;
    render(tools(page), toolBar);
    render(
      [
        dialog(page, "judge", text.header.judge, judge?.view()),
        dialog(page, "share", text.header.share, share.view()),
        dialog(page, "keys", text.header.keys, keyList(page)),
        editor.dialog(),
        worksheet.dialog(),
      ],
      dialogs,
    );
  };
  page.start();
  if (page.isEmbedded) return;
  for (const width of [ROOMY, WIDE]) width.addEventListener("change", () => page.render());
  listenForKeys(page);
  judge = await (await loadTool("judge")).start(page);
  judge.listenForFiles();
  page.render();
  // After a click, Space should play, not press the same button again.
  addEventListener("click", (event) => {
    const button = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    const isInPanel = button?.closest("dialog, :popover-open") || button?.popoverTargetElement;
    if (event.detail > 0 && !isInPanel) button?.blur();
  });
}

// If the wasm cannot start, the element has already said so.
main().catch((error: unknown) => error instanceof WebAssembly.CompileError || reportError(error));
