import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { TASKS, type Task } from "../engine/task.js";
import { SHELL_TEXTS } from "../shell/locales/index.js";
import type { Shell } from "../shell/shell.js";
import { tidy } from "../state/option-readers.js";
import type { Form } from "./form.js";
import { WORKSHEET_TEXTS } from "./locales/index.js";
import { blankProblem, pageCount } from "./pages.js";
import { MOST_PROBLEMS } from "./problems.js";

function faultText(shell: Shell, { fault, fields }: Form): string | undefined {
  const words = WORKSHEET_TEXTS[shell.language];
  if (fault === "count") return words.badCount(tidy(fields.count).slice(0, 20), MOST_PROBLEMS);
  return fault === "noPrinting" ? words.noPrinting : fault && shell.figureText.error(fault);
}

/** It is no `<form>`, which a sandboxed frame may not submit. */
export function formView(shell: Shell, form: Form, print: () => void): TemplateResult {
  const words = WORKSHEET_TEXTS[shell.language];
  const { fields, set } = form;
  const printOnEnter = ({ key }: KeyboardEvent): void => {
    if (key === "Enter" && set) print();
  };
  const field = (name: "count" | "seed"): TemplateResult =>
    html`<label>${words[name]}<input inputmode="numeric" name=${name} .value=${live(fields[name])} @input=${({ target }: Event) => form.fill({ [name]: (target as HTMLInputElement).value })} @keydown=${printOnEnter} /></label>`;
  const fault = faultText(shell, form);
  const count = set?.problems.length ?? 0;
  const fewer = count < Number(tidy(fields.count)) ? words.fewer(count) : "";
  const tasks = TASKS.map(
    (task) =>
      html`<option value=${task} .selected=${live(task === fields.task)}>${SHELL_TEXTS[shell.language].tasks[task][0]}</option>`,
  );
  const choose = ({ target }: Event): void =>
    form.fill({ task: (target as HTMLSelectElement).value as Task });
  return html`<div class="form">
    <div class="actions"><label>${SHELL_TEXTS[shell.language].task}<select class="plain" @change=${choose}>${tasks}</select></label></div>
    <div class="actions">${field("count")}${field("seed")}</div>
    <div class="actions"><label><input type="checkbox" .checked=${live(fields.hasKey)} @change=${() => form.fill({ hasKey: !fields.hasKey })} />${words.hasKey}</label></div>
    ${set ? html`<figure aria-label=${words.preview}>${blankProblem(set, 0, shell.language)}</figure>` : nothing}
    ${fault ? html`<p class="alert" role="alert">${fault}</p>` : nothing}
    <div class="actions">
      <button type="button" ?disabled=${!set} @click=${print}>${words.print}</button>
      <button type="button" ?disabled=${!set} @click=${() => form.project()}>${words.project}</button>
      <p role="status">${set ? `${fewer} ${words.summary(count, pageCount(set))}` : ""}</p>
    </div>
  </div>`;
}
