// The editor's list of slides.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Shell } from "../../shell/shell.js";
import { iconButton } from "../../views/widgets.js";
import type { Editor } from "../editor.js";
import { isHeld } from "../edits.js";
import { LESSON_TEXTS } from "../locales/index.js";
import { type Fault, type Lesson, optionsOf, readSlide, type Slide } from "../text.js";
import { focusOn, once, typedIn } from "./controls.js";
import { faultText } from "./faults.js";

export function addBoard(editor: Editor): void {
  if (editor.addBoard()) focusOn(".slides > :last-child .said");
}

export function slideList(
  shell: Shell,
  editor: Editor,
  { title, slides }: Lesson,
  faults: Map<Slide, Fault>,
): TemplateResult {
  const words = LESSON_TEXTS[shell.language];
  const finishOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The same press would otherwise work the button that gets the focus back.
    event.preventDefault();
    editor.finish();
  };
  const row = (slide: Slide, index: number): TemplateResult => {
    const number = index + 1;
    const fault = faults.get(slide);
    const { link } = readSlide(slide);
    const move = (way: "up" | "down", to: number): TemplateResult => {
      const other = slides[to];
      const swap = (): void => {
        if (!other) return;
        editor.swap(slide, other);
        focusOn(`.slides > :nth-child(${to + 1}) .${way}`);
      };
      return iconButton(way, words[way](number), swap, other ? way : `${way} idle`);
    };
    const remove = (): void => {
      editor.removeSlide(index);
      // The last row has gone from under the focus.
      if (number === slides.length) focusOn(".switch [aria-pressed=true]");
    };
    const canHold = !fault && !link.task && !link.view && !link.write && link.step !== "end";
    const hold = html`<label><input type="checkbox" .checked=${live(isHeld(slide))} @change=${() => editor.hold(slide, !isHeld(slide))} />${words.hold}</label>`;
    return html`<li>
      <button type="button" class="round show" aria-label=${words.show(number)} title=${words.show(number)} ?disabled=${Boolean(fault)} @click=${() => editor.start(index)}>${number}</button>
      <input class="said" dir="auto" aria-label=${words.caption(number)} placeholder=${words.captionHint} .value=${live(slide.caption)}
        @input=${(event: Event) => editor.setCaption(slide, typedIn(event))} @keydown=${finishOnEnter} />
      <span class="tools">${move("up", index - 1)}${move("down", index + 1)}${iconButton("close", words.remove(number), once(remove))}</span>
      <small><code translate="no">${fault ? slide.options : optionsOf(link)}</code>${canHold ? hold : nothing}</small>
      ${fault ? html`<p class="alert">${faultText(shell, slide, fault)}</p>` : nothing}
    </li>`;
  };
  return html`<label class="named">${words.title}<input dir="auto" .value=${live(title)} @input=${(event: Event) => editor.setTitle(typedIn(event))} /></label>
    ${slides.length > 0 ? html`<ol class="slides">${slides.map(row)}</ol>` : html`<p class="empty">${words.empty}</p>`}`;
}
