// The tools that the page loads on first use. The build makes a script of each.

import { isOffline } from "../shell/offline.js";
import type { GridTool, LessonsTool, Shell, Tool, ToolName, WriteTool } from "../shell/shell.js";

export interface Tools extends Record<ToolName, Tool> {
  lessons: LessonsTool;
  write: WriteTool;
  grid: GridTool;
}

type Modules = {
  [Name in ToolName]: () => Promise<{ start(shell: Shell): Tools[Name] | Promise<Tools[Name]> }>;
};

const MODULES: Modules = {
  share: () => import("../share/tool.js"),
  lessons: () => import("../lessons/tool.js"),
  worksheet: () => import("../worksheet/tool.js"),
  judge: () => import("../judge/tool.js"),
  write: () => import("../write/tool.js"),
  grid: () => import("../grid/tool.js"),
};

const fetched = new Set<ToolName>();

/** Rejects if the tool's script cannot be had. The one-file page holds its tools already. */
export async function fetchTool(name: ToolName): Promise<void> {
  if (isOffline() || fetched.has(name)) return;
  const script = Object.assign(document.createElement("script"), { src: `${name}.js` });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${script.src} could not be loaded`));
    document.head.append(script);
  });
  fetched.add(name);
}

export async function loadTool<Name extends ToolName>(
  name: Name,
  shell: Shell,
): Promise<Tools[Name]> {
  await fetchTool(name);
  return (await MODULES[name]()).start(shell);
}
