// Real programs beside the search. They reach the figure as any author's would: through its slot.

import { html, nothing, type TemplateResult } from "lit-html";
import { linesOf } from "../../algorithms/cues.js";
import { programsFor } from "../../algorithms/programs.js";
import { download } from "../../shell/download.js";
import { CODES } from "../../shell/link.js";
import { listingsOn } from "../../shell/listings.js";
import { Store } from "../../shell/store.js";
import { button, choice } from "../../views/widgets.js";
import type { Page } from "../page.js";

const COPIED_MILLISECONDS = 2000;

/** The figure's children: its listings, and the switch and Copy button above the first. */
export class Listings extends Store {
  #copied = "";

  constructor(readonly page: Page) {
    super();
  }

  view(): TemplateResult {
    const { page } = this;
    const { step } = page.state;
    const listings = listingsOn(page, page.isEmbedded);
    const hasTools = step && !page.isEmbedded && programsFor(step.problem, 0);
    return html`${listings.map((listing) => html`<pre slot="code" hidden>${listing}</pre>`)}${hasTools ? this.#tools(listings[0]) : nothing}`;
  }

  #tools(listing: string | undefined): TemplateResult {
    const { page } = this;
    const words = page.text.code;
    const choices = CODES.map((code) =>
      choice(words.names[code], code === page.code, () => page.setCode(code)),
    );
    const copy = listing
      ? html`<small>${words.solves}</small><span aria-live="polite">${button(this.#copied === listing ? words.copied : words.copy, () => this.#copy(listing))}</span>`
      : nothing;
    return html`<div slot="code-tools"><div class="switch" role="group" aria-label=${words.language}>${choices}</div>${copy}</div>`;
  }

  /** Where the clipboard is closed, the program is saved instead. */
  async #copy(listing: string): Promise<void> {
    const { page } = this;
    const program = linesOf(listing)
      .map(([text]) => `${text}\n`)
      .join("");
    const show = (copied: string): void => {
      this.#copied = copied;
      this.tell();
    };
    try {
      await navigator.clipboard.writeText(program);
    } catch {
      download(new Blob([program]), page.code === "cpp" ? "knight.cpp" : "knight.py");
      return;
    }
    show(listing);
    setTimeout(show, COPIED_MILLISECONDS, "");
  }
}
