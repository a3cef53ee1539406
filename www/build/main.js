// Writes dist/. `cargo xtask build` runs this once the wasm modules are compiled.

import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { bundlerFor } from "./bundle.js";
import { iconSvg } from "./icon.js";
import { offlinePage } from "./offline.js";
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
