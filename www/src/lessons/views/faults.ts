import { html, nothing, type TemplateResult } from "lit-html";
import type { Shell } from "../../shell/shell.js";
import { LESSON_TEXTS } from "../locales/index.js";
import type { Fault, Slide } from "../text.js";

const MOST_FAULTS_NAMED = 6;

export function faultText(shell: Shell, { line }: Slide, fault: Fault): string {
  const words = LESSON_TEXTS[shell.language];
  const cause = fault === "not-a-slide" ? words.notASlide : shell.figureText.error(fault);
  return words.line(line + 1, cause);
}

export function faultList(shell: Shell, faults: Map<Slide, Fault>): TemplateResult {
  const named = [...faults].slice(0, MOST_FAULTS_NAMED);
  const others = [...faults.keys()].slice(MOST_FAULTS_NAMED).map(({ line }) => line + 1);
  const words = LESSON_TEXTS[shell.language];
  return html`${words.badLines}<ul>
    ${named.map(([slide, fault]) => html`<li>${faultText(shell, slide, fault)}</li>`)}
    ${others.length > 0 ? html`<li>${words.otherLines(others)}</li>` : nothing}
  </ul>`;
}
