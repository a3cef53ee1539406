// Files dropped on the page, where the browser would leave the page to show them.

import type { Page } from "./page.js";
import type { ToolName } from "./shell.js";
import type { Toolbox } from "./toolbox.js";

/** The tool in use, if it takes files. */
function toolInUse({ dialog, write }: Page, { loaded }: Toolbox): ToolName | undefined {
  const name = dialog ?? (write && "write");
  return name && name !== "keys" && loaded[name]?.drop ? name : undefined;
}

export function listenForDrops(page: Page, toolbox: Toolbox): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    const name = toolInUse(page, toolbox) ?? (/\.html?$/i.test(file.name) ? "lessons" : "judge");
    toolbox.use(name, (tool) => tool.drop?.(file));
  });
}
