// Writes dist/. `cargo xtask build` runs this once the wasm modules are compiled.

import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { bundlerFor } from "./bundle.js";
import { iconSvg } from "./icon.js";
import { banner, crateNotices, NOTICES_FILE, noticesText, packageNotices } from "./notices.js";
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

const crates = isDev ? [] : crateNotices();
const notices = [...crates];

const bundleEngine = await bundlerFor("engine", isDev);
await publish(bundleEngine, "engine", "www/src/engine/index.ts", { format: "esm" });

const bundleElement = await bundlerFor("element", isDev);
await publish(bundleElement, "knight-moves", "www/src/index.ts");
await publish(bundleElement, "index", "www/src/index.ts", {
  format: "esm",
  // lit-html's Node build also runs in browsers, and makes importing harmless on a server.
  conditions: ["node"],
  platform: "neutral",
});

const bundlePage = await bundlerFor("page", isDev);
await publish(bundlePage, "page", "www/src/page/main.ts");
await bundlePage({ entryPoints: { guide: "www/src/guide/main.ts" } });
for (const name of ["index.html", "guide.html"]) await copyFile(`www/${name}`, `dist/${name}`);
await writeFile(`dist/${NOTICES_FILE}`, noticesText(notices));
await writeFile("dist/icon.svg", await iconSvg());
await writeFile("dist/knight-moves-offline.html", await offlinePage());

/**
 * Bundles a script, under the notice of the licences of all that went into it.
 *
 * @param {Awaited<ReturnType<typeof bundlerFor>>} bundle
 * @param {string} name
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function publish(bundle, name, entry, options = {}) {
  const { metafile } = await bundle({ entryPoints: { [name]: entry }, ...options });
  if (isDev) return;
  let script = await readFile(`dist/${name}.js`, "utf8");
  if (name === "knight-moves") {
    const { squeeze } = await import("./squeeze.js");
    script = await squeeze(script, bundle.packed);
  }
  const packages = packageNotices(Object.keys(metafile?.inputs ?? {}));
  notices.push(...packages);
  await writeFile(`dist/${name}.js`, `${banner([...packages, ...crates])}\n${script}`);
}
