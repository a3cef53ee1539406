// The page, its guide and the embed script as one file, which needs no other.

import { readFile } from "node:fs/promises";

/** @param {string} name */
const read = (name) => readFile(`dist/${name}`, "utf8");

/**
 * @param {string} text
 * @param {string} part
 * @param {string} replacement
 */
function replaced(text, part, replacement) {
  if (!text.includes(part)) throw new Error(`The offline page expected to find ${part}`);
  return text.replace(part, () => replacement);
}

/**
 * A page with its icon, styles and own script inside it.
 * @param {string} file
 * @param {string} name what its styles and script are called
 * @param {string[]} tools the scripts that it would otherwise load later
 */
async function whole(file, name, tools = []) {
  const icon = `href="data:image/svg+xml,${encodeURIComponent(await read("icon.svg"))}"`;
  const styles = `<style>${await read(`${name}.css`)}</style>`;
  const scripts = await Promise.all([...tools, name].map((each) => read(`${each}.js`)));
  const script = scripts.join("\n").replace(/<(\/script|!--)/gi, "\\x3c$1");
  let page = replaced(await read(file), 'href="icon.svg"', icon);
  page = replaced(page, `<link rel="stylesheet" href="${name}.css">`, styles);
  return replaced(page, `<script src="${name}.js"></script>`, `<script>${script}</script>`);
}

// The file cannot know its own name, so links between its two pages are made as it opens.
// `data-offline` tells the page where the embed script is; `data-link` is the link that it opens on.
const OPENER = `
const script = URL.createObjectURL(new Blob([files.script], { type: "text/javascript" }));
document.documentElement.dataset.offline = script;
const { link } = document.currentScript.dataset;
if (link && !location.hash && location.search !== "?guide") history.replaceState(null, "", "#" + link);
const name = location.pathname.split("/").pop().replaceAll("&", "&amp;");
document.write(location.search !== "?guide" ? files.page : files.guide
  .replace('src="knight-moves.js"', 'src="' + script + '"')
  .replaceAll('href="index.html', () => 'href="./' + name));`;

/** @param {string[]} tools */
export async function offlinePage(tools) {
  const files = {
    page: await whole("index.html", "page", tools),
    guide: await whole("guide.html", "guide"),
    script: await read("knight-moves.js"),
  };
  const inert = JSON.stringify(files).replace(/<(?=\/?script|!--)/gi, "\\x3c");
  return `<!doctype html>
<meta charset="utf-8">
<script id="opener">{const files = ${inert};${OPENER}}</script>
<noscript>Knight Moves needs JavaScript and WebAssembly.</noscript>
`;
}
