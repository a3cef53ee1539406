// What is dropped or pasted on the page, outside any field that takes it.

import type { ToolName } from "../../shell/shell.js";
import { errorIn } from "../../state/run.js";
import type { Page } from "../page.js";
import type { Toolbox } from "../toolbox.js";
import { isInText } from "./keys.js";

/** A larger file is no grid that the core would read, but may be a contest's input. */
const MOST_GRID_BYTES = 8 * 2 ** 20;

/** The tool in use, if it takes files. */
function toolInUse({ dialog, write }: Page, { loaded }: Toolbox): ToolName | undefined {
  const name = dialog ?? (write && "write");
  return name && name !== "keys" && loaded[name]?.drop ? name : undefined;
}

async function takeFile(file: File, page: Page, toolbox: Toolbox): Promise<void> {
  const handTo = (name: ToolName) => toolbox.use(name, (tool) => tool.drop?.(file));
  const name = toolInUse(page, toolbox) ?? (/\.html?$/i.test(file.name) ? "lessons" : undefined);
  if (name || file.size > MOST_GRID_BYTES) handTo(name ?? "judge");
  else {
    // A folder cannot be read, and the Judge has words for that.
    const text = await file.text().catch(() => "");
    toolbox.use("grid", (grid) => grid.take(text) || handTo("judge"));
  }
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
    if (!text.trim() || !isForPage) return;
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
    if (event.defaultPrevented) return;
    if (file) {
      event.preventDefault();
      takeFile(file, page, toolbox);
    } else takeText(event, event.dataTransfer?.getData("text") ?? "");
  });
}
