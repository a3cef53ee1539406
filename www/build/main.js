// Writes dist/. `cargo xtask build` runs this once the wasm modules are compiled.

import { existsSync } from "node:fs";
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { bundle, isDev } from "./bundle.js";
import { iconSvg } from "./icon.js";
import { banner, crateNotices, NOTICES_FILE, noticesText, packageNotices } from "./notices.js";
import { offlinePage } from "./offline.js";
import { bundlePage } from "./page.js";
import { writeDataTypes, writeDeclarations, writeManifest } from "./types.js";
import { buildPython, pythonNotices } from "./write.js";

await rm("dist", { recursive: true, force: true });
await mkdir("dist");
await writeDataTypes();
if (!isDev) {
  await writeDeclarations();
  await writeManifest();
}

const crates = isDev ? [] : crateNotices();
const notices = [...crates];

await publish(await bundleAlone("engine", "www/src/engine/index.ts", { format: "esm" }));
await publish(await bundleAlone("knight-moves", "www/src/index.ts"));
await publish(
  await bundleAlone("index", "www/src/index.ts", {
    format: "esm",
    // lit-html's Node build also runs in browsers, and makes importing harmless on a server.
    conditions: ["node"],
    platform: "neutral",
  }),
);

const { page, tools, styles } = await bundlePage();
for (const script of [page, ...tools, await buildPython()]) await publish(script);
notices.push(...(await pythonNotices()));
await writeFile("dist/page.css", styles);
await bundle({ entryPoints: { guide: "www/src/guide/main.ts" } });
for (const name of ["index.html", "guide.html", "minimal.html"])
  if (existsSync(`www/${name}`)) await copyFile(`www/${name}`, `dist/${name}`);
await writeFile(`dist/${NOTICES_FILE}`, noticesText(notices));
await writeFile("dist/icon.svg", await iconSvg());
// Python cannot start from a file.
const offlineTools = tools.map(({ name }) => name).filter((name) => name !== "write");
await writeFile("dist/knight-moves-offline.html", await offlinePage(offlineTools));

/**
 * @param {string} name
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<import("./page.js").Script>} a script that needs no other
 */
async function bundleAlone(name, entry, options = {}) {
  const { metafile, outputFiles } = await bundle({
    entryPoints: [entry],
    write: false,
    core: "figure",
    ...options,
  });
  return { name, script: outputFiles?.[0]?.text ?? "", inputs: Object.keys(metafile.inputs) };
}

/**
 * Writes a script, under the notice of the licences of all that went into it.
 *
 * @param {import("./page.js").Script} script
 */
async function publish({ name, script, inputs }) {
  const packages = packageNotices(inputs);
  notices.push(...packages);
  const hasWasm = inputs.some((input) => input.startsWith("wasm:"));
  const held = hasWasm ? [...packages, ...crates] : packages;
  await writeFile(`dist/${name}.js`, `${banner(held)}\n${script}`);
}
