// Mazes and tables of costs, pasted or dropped on the page.

import { html, nothing } from "lit-html";
import type { GridTool, Shell } from "../shell/shell.js";
import { adoptStyles } from "../shell/styles.js";
import { button, iconButton } from "../views/widgets.js";
import { accountOnBoard } from "./account.js";
import { dialog } from "./dialog.js";
import styles from "./grid.shadow.css";
import { loadGridReader } from "./load.js";
import { GRID_TEXTS } from "./locales/index.js";
import { Pasting } from "./pasting.js";

function bar(pasting: Pasting): unknown {
  const { shell, onBoard } = pasting;
  const problem = shell.figure.step?.problem;
  if (!onBoard || !problem) return nothing;
  const words = GRID_TEXTS[shell.language];
  return html`<div class="grid-bar">
    <p><span role="status">${accountOnBoard(onBoard, problem, words)}</span> ${button(words.change, () => pasting.change())}</p>
    ${iconButton("close", words.dismiss, () => pasting.dismiss())}
  </div>`;
}

export async function start(shell: Shell): Promise<GridTool> {
  await loadGridReader();
  adoptStyles(styles);
  const pasting = new Pasting(shell);
  return {
    store: pasting,
    take: (text) => pasting.take(text),
    // A folder cannot be read, and is no grid.
    drop: async (file) => pasting.type(await file.text().catch(() => "")),
    bar: () => bar(pasting),
    dialog: () => ({ title: GRID_TEXTS[shell.language].title, content: dialog(pasting) }),
  };
}
