import { html, nothing, type TemplateResult } from "lit-html";
import { CaseList } from "#judge";
import { download } from "../../shell/download.js";
import type { Objection } from "../checking.js";
import type { Judge } from "../judge.js";
import { boxView } from "./box.js";
import { action, boardView, checkbox, errorView, select } from "./fields.js";
import { doubtView } from "./rows.js";
import { findingsView, headlineView } from "./verdict.js";

const SENTENCES =
  "To get from a1 to a1 takes 0 knight moves.\nTo get from a1 to a2 takes 3 knight moves.";

export function checkView(judge: Judge): TemplateResult {
  const { check, setting, text } = judge;
  const { source, verdict, choices } = check;
  const words = text.check;
  const cases = check.cases();
  const [list, objection] = cases instanceof CaseList ? [cases, null] : [null, cases];
  const isOwn = choices.input === "own";
  const isPlain = choices.isPlain || Boolean(list?.isPlain());
  const waiting = html`<p class="hint">${source.isTooLarge ? words.endless : words.empty}</p>`;
  const status = verdict ? headlineView(judge, verdict) : waiting;
  const plainTick = checkbox(words.isPlain, isPlain, (isOn) => check.choose({ isPlain: isOn }));
  const output = {
    id: "judge-output",
    label: words.output,
    placeholder: isPlain ? "0\n3" : SENTENCES,
    extras: list?.isPlain() ? nothing : plainTick,
  };
  return html`<div class="given">
      <h3>${words.steps.download}</h3>
      ${boardView(judge, setting, setting.fields, objection?.kind === "option" ? objection.error : null)}
      <div class="actions">
        ${select(words.input, words.inputs, choices.input, (input) => check.choose({ input }))}
        ${isOwn ? nothing : select(words.format, text.formats, choices.format, (format) => check.choose({ format }))}
      </div>
      ${isOwn ? boxView(text, check.casesSource, { id: "judge-cases", label: words.cases, placeholder: "e2 e4\na1 h8" }) : nothing}
      ${list && !isOwn ? ourCasesView(judge, list) : nothing}
      <h3>${words.steps.paste}</h3>
      ${boxView(text, source, output)}
    </div>
    <div class="found" tabindex="0" role="region" aria-label=${words.steps.read}>
      <h3>${words.steps.read}</h3>
      <div role="status">${objection ? objectionView(judge, objection) : status}</div>
      ${verdict ? findingsView(judge, verdict) : nothing}
    </div>`;
}

function ourCasesView({ text, shell }: Judge, list: CaseList): TemplateResult {
  const words = text.check;
  const save = (): void => download(new Blob([list.text()]), "cases.txt");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(list.text());
      shell.notify(words.copied);
    } catch {
      // The clipboard is closed to some pages.
      save();
    }
  };
  return html`<div class="actions">${action(words.download(list.count()), save)}${action(words.copy, copy)}</div>
    <p class="hint">${words.run} <code>./my-solution &lt; cases.txt &gt; output.txt</code></p>`;
}

function objectionView(judge: Judge, objection: Objection): TemplateResult {
  const words = judge.text.check;
  switch (objection.kind) {
    case "option":
      return errorView(judge, objection.error);
    case "unwritable":
      return html`<p class="alert">${words.noOwnCases(judge.text.unwritable(objection.unwritable))}</p>`;
    case "doubt":
      return html`<p class="alert">${words.badCase(objection.doubt.quote.line)}<br />${doubtView(judge, objection.doubt)}</p>`;
    case "too-many":
      return html`<p class="alert">${words.tooManyCases}</p>`;
    case "making":
      return html`<p class="hint">${words.making}</p>`;
    case "none":
      return html`<p class="hint">${words.noCases}</p>`;
  }
}
