import type { Shell, WriteTool } from "../shell/shell.js";
import { Desk } from "./desk.js";
import { Runner } from "./runner.js";
import { Saved } from "./saved.js";
import { Column } from "./views/column.js";

export function start(shell: Shell): WriteTool {
  const desk = new Desk(shell, new Runner(), new Saved(() => localStorage));
  const column = new Column(desk, shell.state);
  addEventListener("storage", () => desk.reread());
  addEventListener("keydown", ({ key, ctrlKey, metaKey, repeat }) => {
    const isRunKey = key === "Enter" && (ctrlKey || metaKey) && !repeat;
    if (isRunKey && shell.link.write && !shell.dialog) desk.run();
  });
  return { store: desk, panel: () => column.element, drop: (file) => desk.open(file) };
}
