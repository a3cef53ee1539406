// The editor's list of slides.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Shell } from "../page/shell.js";
import { iconButton } from "../views/widgets.js";
import { faultText } from "./bar.js";
import { isHeld, swapped, withCaption, withHold, withTitle } from "./edits.js";
import { type Fault, type Lesson, optionsOf, readSlide, type Slide } from "./text.js";
import { LESSON_TEXTS } from "./words.js";

/** What the list asks of the editor. Slides are counted from 0. */
export interface ListActions {
  write(text: string): void;
  show(index: number): void;
  remove(slide: Slide, index: number): void;
  /** Enter in a caption. */
  finish(): void;
}

export const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

/** Focuses a control of the slide at `index`. */
export const focusIn = (index: number, selector: string): void =>
  document.querySelectorAll(".slides > li")[index]?.querySelector<HTMLElement>(selector)?.focus();

export function slideList(
  page: Shell,
  lesson: Lesson,
  faults: Map<Slide, Fault>,
  act: ListActions,
): TemplateResult {
  const words = LESSON_TEXTS[page.language];
  const { slides } = lesson;
  const row = (slide: Slide, index: number): TemplateResult => {
    const number = index + 1;
    const fault = faults.get(slide);
    const { link } = readSlide(slide);
    const move = (way: "up" | "down", to: number): TemplateResult => {
      const other = slides[to];
      const swap = (): void => {
        if (!other) return;
        act.write(swapped(lesson, slide, other));
        queueMicrotask(() => focusIn(to, `.${way}`));
      };
      return iconButton(way, words[way](number), swap, other ? way : `${way} idle`);
    };
    const canHold = !fault && !link.task && !link.view && link.step !== "end";
    const hold = html`<label><input type="checkbox" .checked=${live(isHeld(slide))} @change=${() => act.write(withHold(lesson, slide, !isHeld(slide)))} />${words.hold}</label>`;
    return html`<li>
      <button type="button" class="round show" aria-label=${words.show(number)} title=${words.show(number)} ?disabled=${Boolean(fault)} @click=${() => act.show(index)}>${number}</button>
      <input class="said" dir="auto" aria-label=${words.caption(number)} placeholder=${words.captionHint} .value=${live(slide.caption)}
        @input=${(event: Event) => act.write(withCaption(lesson, slide, typedIn(event)))}
        @keydown=${(event: KeyboardEvent) => {
          if (event.key !== "Enter" || event.isComposing) return;
          // The same press would otherwise work the button that gets the focus back.
          event.preventDefault();
          act.finish();
        }} />
      <span class="tools">${move("up", index - 1)}${move("down", index + 1)}${iconButton("close", words.remove(number), () => act.remove(slide, index), "remove")}</span>
      <small><code translate="no">${fault ? slide.options : optionsOf(link)}</code>${canHold ? hold : nothing}</small>
      ${fault ? html`<p class="alert">${faultText(page, slide, fault)}</p>` : nothing}
    </li>`;
  };
  return html`<label class="named">${words.title}<input dir="auto" .value=${live(lesson.title)} @input=${(event: Event) => act.write(withTitle(lesson, typedIn(event)))} /></label>
    ${slides.length > 0 ? html`<ol class="slides">${slides.map(row)}</ol>` : html`<p class="empty">${words.empty}</p>`}`;
}
