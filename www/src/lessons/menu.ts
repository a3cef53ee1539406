import type { TemplateResult } from "lit-html";
import type { Shell } from "../page/shell.js";
import { choice, closeMenu } from "../views/widgets.js";
import { EXAMPLE_TEXTS } from "./example-words.js";
import { EXAMPLE_IDS, isTask } from "./examples.js";
import { openSlide } from "./turning.js";

/** An item for each idea among the examples. Its task is the slide after it. */
export function examplesMenu(page: Shell, afterChoice = (): void => {}): TemplateResult[] {
  const { captions } = EXAMPLE_TEXTS[page.language];
  return EXAMPLE_IDS.filter((id) => !isTask(id)).map((example) =>
    choice(captions[example][0], page.bookmark.example?.startsWith(example) ?? false, (event) => {
      closeMenu(event);
      afterChoice();
      openSlide(page, { example });
      page.focusFigure();
    }),
  );
}
