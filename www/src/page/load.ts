// The tools that the page loads on first use. The build makes a script of each.

import { isOffline } from "../share/offline.js";

const TOOLS = {
  judge: () => import("../judge/tool.js"),
};

type Tools = typeof TOOLS;

function addScript(address: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = address;
    script.onload = () => resolve();
    script.onerror = () => reject(new Error(`${address} could not be loaded`));
    document.head.append(script);
  });
}

/** Rejects if the tool's script cannot be had. The one-file page holds its tools already. */
export async function loadTool<Name extends keyof Tools>(
  name: Name,
): Promise<Awaited<ReturnType<Tools[Name]>>> {
  if (!isOffline()) await addScript(`${name}.js`);
  return (await TOOLS[name]()) as Awaited<ReturnType<Tools[Name]>>;
}
