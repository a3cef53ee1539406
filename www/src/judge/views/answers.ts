import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import type { Format, SheetSummary } from "#judge";
import { grouped } from "../../locales/number.js";
import { download } from "../../shell/download.js";
import { iconButton } from "../../views/widgets.js";
import type { Judge } from "../judge.js";
import { boxView, fill } from "./box.js";
import { action, boardView, checkbox, coordinatesList, errorView, select } from "./fields.js";
import { rowList } from "./rows.js";

const ID = "judge-input";
const SAMPLES: [Format, string][] = [
  ["pairs", "e2 e4\na1 b2\na1 h8"],
  ["poj1915", "1\n100\n0 0\n30 50"],
  ["map", "..##...T\n..##....\n..##....\n........\nK.##...."],
];

export function answersView(judge: Judge): TemplateResult {
  const { answers, setting, text } = judge;
  const { source, summary, error } = answers;
  const words = text.answers;
  const formats = { any: words.anyFormat, ...text.formats };
  const hasNumbers = summary?.isNumeric || setting.values.coordinates;
  const extras = [
    select(words.format, formats, answers.format, (format) => answers.readAs(format)),
    hasNumbers ? coordinatesList(judge, setting, words.usualCoordinates) : nothing,
  ];
  const status = summary
    ? html`<p>${words.summary(summary.cases, summary.doubts)} ${answers.isOnBoard ? words.isOnBoard : ""}</p>`
    : html`<p class="hint">${source.isEmpty ? words.empty : ""}</p>`;
  return html`<div class="given">
      ${boardView(judge, setting, ["size", "piece", "blocked", "costs"], error)}
      ${boxView(text, source, { id: ID, label: words.input, placeholder: "e2 e4\na1 h8", extras })}
    </div>
    <div class="found">
      <div role="status">${error ? errorView(judge, error) : status}</div>
      ${source.isEmpty ? SAMPLES.map((sample) => sampleView(judge, sample)) : nothing}
      ${summary?.isCutShort ? html`<p class="alert" role="alert">${words.cutShort(summary.rows)}</p>` : nothing}
      ${summary?.hasNoZero ? html`<p class="alert">${words.noZero}</p>` : nothing}
      ${summary?.unlisted ? html`<p class="hint">${words.unlisted(summary.unlisted)}</p>` : nothing}
      ${summary?.rows ? tableView(judge, summary) : nothing}
    </div>`;
}

const sampleView = ({ answers, text }: Judge, [format, sample]: [Format, string]): TemplateResult =>
  html`<button type="button" class="card sample" @click=${() => fill(answers.source, ID, sample)}>
    <code>${sample}</code><span><b>${text.formats[format]}</b><br />${text.answers.samples[format]}</span>
  </button>`;

function tableView(judge: Judge, summary: SheetSummary): TemplateResult {
  const { answers } = judge;
  const { page, pages, onlyDoubts } = answers;
  const words = judge.text.answers;
  const save = (label: string, isPlain: boolean): TemplateResult =>
    action(label, () => download(answers.answers(isPlain), "answers.txt"));
  const pager = html`<span class="pager">
    ${iconButton("previous", words.previous, () => answers.turnTo(page - 1))}
    <input type="number" min="1" max=${pages} aria-label=${words.page} .value=${live(String(page + 1))}
      @change=${({ target }: Event) => answers.turnTo(Number((target as HTMLInputElement).value) - 1)} />
    / ${grouped(pages)}
    ${iconButton("next", words.next, () => answers.turnTo(page + 1))}
  </span>`;
  return html`<div class="actions">
      ${summary.cases ? save(words.download, false) : nothing}
      ${summary.hasSentences ? save(words.downloadPlain, true) : nothing}
    </div>
    <div class="paging">
      ${summary.doubts ? checkbox(words.onlyDoubts, onlyDoubts, (only) => answers.showOnlyDoubts(only)) : nothing}
      ${pages > 1 ? pager : nothing}
    </div>
    ${keyed(`${page} ${onlyDoubts}`, rowList(judge))}`;
}
