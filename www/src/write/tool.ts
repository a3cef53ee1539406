import type { Shell, WriteTool } from "../shell/shell.js";
import { Desk } from "./desk.js";
import { Runner } from "./runner.js";
import { Column } from "./views/column.js";

export function start(shell: Shell): WriteTool {
  const desk = new Desk(shell, new Runner());
  const column = new Column(desk, shell.figure);
  addEventListener("keydown", ({ key, ctrlKey, metaKey, repeat }) => {
    const isRunKey = key === "Enter" && (ctrlKey || metaKey) && !repeat;
    if (isRunKey && shell.scene.write && !shell.dialog) desk.run();
  });
  return { store: desk, panel: () => column.element, drop: (file) => desk.open(file) };
}
