import { html, type TemplateResult } from "lit-html";
import { choice } from "../../views/widgets.js";
import { type Judge, TABS } from "../judge.js";
import { answersView } from "./answers.js";
import { checkView } from "./check.js";
import { logView } from "./log.js";

const PANES = { answers: answersView, check: checkView, log: logView };

export function dialogView(judge: Judge): TemplateResult {
  const tabs = TABS.map((tab) =>
    choice(judge.text.tabs[tab], tab === judge.tab, () => judge.choose(tab)),
  );
  return html`<div class="switch">${tabs}</div>
    <div class="pane ${judge.tab}">${PANES[judge.tab](judge)}</div>`;
}
