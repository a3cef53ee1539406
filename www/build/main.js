// Writes dist/. `cargo xtask build` runs this once the wasm modules are compiled.

import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { bundlerFor } from "./bundle.js";
import { iconSvg } from "./icon.js";
import { writeDataTypes, writeDeclarations, writeManifest } from "./types.js";

const isDev = process.argv.includes("--dev");

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
await writeDataTypes();
if (!isDev) {
  await writeDeclarations();
  await writeManifest();
}

const bundleEngine = await bundlerFor("engine", isDev);
await bundleEngine({ entryPoints: { engine: "www/src/engine/index.ts" }, format: "esm" });

const bundleElement = await bundlerFor("element", isDev);
await bundleElement({ entryPoints: { "knight-moves": "www/src/index.ts" } });
await bundleElement({
  entryPoints: { index: "www/src/index.ts" },
  format: "esm",
  // lit-html's Node build also runs in browsers, and makes importing harmless on a server.
  conditions: ["node"],
  platform: "neutral",
});

const bundlePage = await bundlerFor("page", isDev);
await bundlePage({ entryPoints: { page: "www/src/page/main.ts" } });
await bundlePage({ entryPoints: { guide: "www/src/guide/main.ts" }, banner: {} });
for (const name of ["index.html", "guide.html"]) await copyFile(`www/${name}`, `dist/${name}`);
await writeFile("dist/icon.svg", await iconSvg());
await writeFile("dist/knight-moves-offline.html", await offlinePage());

/** @returns {Promise<string>} index.html with everything that it links to inside it */
async function offlinePage() {
  const [page = "", script = "", styles, icon = ""] = await Promise.all(
    ["index.html", "page.js", "page.css", "icon.svg"].map((name) =>
      readFile(`dist/${name}`, "utf8"),
    ),
  );
  const inert = script.replace(/<(\/script|!--)/gi, "\\x3c$1");
  return page
    .replace("<html ", "<html data-offline ")
    .replace('href="icon.svg"', () => `href="data:image/svg+xml,${encodeURIComponent(icon)}"`)
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${styles}</style>`)
    .replace('<script src="page.js"></script>', () => `<script>${inert}</script>`);
}
