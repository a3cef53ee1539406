// Mazes and tables of costs, pasted or dropped on the page.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { GridTool, Shell } from "../shell/shell.js";
import { adoptStyles } from "../shell/styles.js";
import { choice } from "../views/widgets.js";
import styles from "./grid.shadow.css";
import { GRID_TEXTS } from "./locales/index.js";
import { Pasting } from "./pasting.js";

const SAMPLE = "S..#....\n.#.#.##.\n.#...#.T";
/** A text box takes too long to lay out more than this. */
const MOST_SHOWN = 300_000;

function view(shell: Shell, pasting: Pasting): TemplateResult {
  const words = GRID_TEXTS[shell.language];
  const { text, error, onesAreWalls } = pasting;
  const type = ({ target }: Event): void => pasting.type((target as HTMLTextAreaElement).value);
  const readings = [true, false].map((ones) =>
    choice(words.walls(Number(ones)), ones === onesAreWalls, () => pasting.readOnesAsWalls(ones)),
  );
  return html`<p id="grid-forms">${words.forms}</p>
    <textarea rows="10" wrap="off" autofocus spellcheck="false" autocapitalize="off" translate="no" aria-label=${words.grid} aria-describedby="grid-forms" placeholder=${SAMPLE} .value=${live(text.length > MOST_SHOWN ? "" : text)} @input=${type}></textarea>
    ${error ? html`<p class="alert" role="alert">${shell.figureText.refusal(error)}</p>` : nothing}
    <div class="actions">
      <div class="switch">${readings}</div>
      <button type="button" @click=${() => pasting.apply()}>${words.apply}</button>
    </div>`;
}

export async function start(shell: Shell): Promise<GridTool> {
  adoptStyles(styles);
  const pasting = new Pasting(shell);
  return {
    store: pasting,
    take: (text) => pasting.take(text),
    dialog: () => ({ title: GRID_TEXTS[shell.language].title, content: view(shell, pasting) }),
  };
}
