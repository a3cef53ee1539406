// What is dropped or pasted on the page, outside any field that takes it.

import { TOOLS, type ToolName } from "../../shell/shell.js";
import { errorIn } from "../../state/run.js";
import type { Page } from "../page.js";
import type { Toolbox } from "../toolbox.js";
import { isInText } from "./keys.js";

/** A larger file is no grid that the core would read, but may be a contest's input. */
const MOST_GRID_BYTES = 8 * 2 ** 20;

const isPython = ({ name }: File, text: string): boolean =>
  /\.py$/i.test(name) || /^\s*def \w+\(/m.test(text);

/** An open dialog takes any file, if it takes files. Otherwise a file goes by what it holds. */
async function takeFile(file: File, page: Page, toolbox: Toolbox): Promise<void> {
  const handTo = (name: ToolName) => toolbox.use(name, (tool) => tool.drop?.(file));
  const open = TOOLS.find((name) => name === page.dialog && toolbox.loaded[name]?.drop);
  const name = open ?? (/\.html?$/i.test(file.name) ? "lessons" : undefined);
  const otherwise = page.scene.write && toolbox.loaded.write ? "write" : "judge";
  if (name || file.size > MOST_GRID_BYTES) return void handTo(name ?? otherwise);
  // A folder cannot be read, and the other tools have words for that.
  const text = await file.text().catch(() => "");
  if (otherwise === "write" && isPython(file, text)) handTo("write");
  else toolbox.use("grid", (grid) => grid.take(text) || handTo(otherwise));
}

/** The field for walls is where people look first for somewhere to paste a maze. */
function isMazeInWalls({ target }: Event, text: string, { state }: Page): boolean {
  const isWallsField = (target as Element).matches?.("#board [name=blocked]");
  const hasRows = /.\s*\n\s*.|^\s*\[\s*\[/.test(text);
  return isWallsField && hasRows && errorIn({ ...state.values, blocked: text }) !== null;
}

export function listenForIncoming(page: Page, toolbox: Toolbox): void {
  const takeText = (event: Event, text: string): void => {
    const isForPage = isInText(event) ? isMazeInWalls(event, text, page) : !page.dialog;
    // An editor that has taken the text may have removed the element where it was pasted.
    if (!text.trim() || !isForPage || event.defaultPrevented) return;
    event.preventDefault();
    toolbox.use("grid", (grid) => grid.take(text) || page.notify(page.text.notAGrid));
  };
  addEventListener("paste", (event) => takeText(event, event.clipboardData?.getData("text") ?? ""));
  // Otherwise the browser would leave the page to show a file.
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") || !isInText(event)) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (event.defaultPrevented && page.dialog) return;
    if (file) {
      event.preventDefault();
      takeFile(file, page, toolbox);
    } else takeText(event, event.dataTransfer?.getData("text") ?? "");
  });
}
