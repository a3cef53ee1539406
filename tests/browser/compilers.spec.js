// The recipes in docs/embedding.md, through the compilers and frameworks that authors use.

import { readFileSync } from "node:fs";
import { compile as compileMdx } from "@mdx-js/mdx";
import { build } from "esbuild";
import markdownIt from "markdown-it";
import { compile as compileSvelte } from "svelte/compiler";
import { compileScript, parse } from "vue/compiler-sfc";
import { Figure } from "./support/figure.js";
import { article, expect, test } from "./support/fixtures.js";
import { recipes } from "./support/recipes.js";

test("Markdown leaves every figure of the manual whole", async ({ page }) => {
  const manual = readFileSync("docs/embedding.md", "utf8");
  const tags = [...manual.matchAll(/```html\n(.*?)\n```/gs)].map(([, code]) => code);
  expect(tags.length).toBeGreaterThan(7);
  const figuresIn = (texts) =>
    page.evaluate(
      (all) =>
        all.map((text) => {
          const post = new DOMParser().parseFromString(text, "text/html");
          return [...post.querySelectorAll("knight-moves, iframe, script")].map(
            (it) => it.outerHTML,
          );
        }),
      texts,
    );
  const posts = tags.map((tag) => markdownIt({ html: true }).render(`Before\n\n${tag}\n\nAfter`));
  expect(await figuresIn(posts)).toEqual(await figuresIn(tags));
});

/** Shows a page that runs `main`, which imports the compiled recipe as "recipe". */
async function showApp(page, server, recipe, main) {
  const plugin = {
    name: "recipe",
    setup(bundler) {
      bundler.onResolve({ filter: /^recipe$/ }, ({ path }) => ({ path, namespace: "recipe" }));
      bundler.onLoad({ filter: /./, namespace: "recipe" }, () => ({
        contents: recipe,
        loader: "jsx",
        resolveDir: ".",
      }));
    },
  };
  const { outputFiles } = await build({
    stdin: {
      contents: `const root = document.querySelector("main");
        const props = { target: "c2", onMove: (detail) => (window.heard = detail) };
        ${main}`,
      loader: "jsx",
      resolveDir: ".",
    },
    bundle: true,
    write: false,
    jsx: "automatic",
    ignoreAnnotations: true,
    plugins: [plugin],
  });
  await page.goto(server.add(article("", "")));
  await page.addScriptTag({ content: outputFiles[0].text });
  return new Figure(page).whenReady();
}

const hydrated = (component) => `import { hydrateRoot } from "react-dom/client";
  import { renderToString } from "react-dom/server";
  root.innerHTML = renderToString(${component});
  hydrateRoot(root, ${component});`;

const [react, vue, svelte] = recipes("npm and frameworks");
const isCustomElement = (tag) => tag === "knight-moves";

for (const [name, compiled, main] of [
  [
    "React, after hydration",
    () => react,
    `import { Figure } from "recipe"; ${hydrated("<Figure {...props} />")}`,
  ],
  [
    "Vue",
    () =>
      compileScript(parse(vue, { templateParseOptions: { isCustomElement } }).descriptor, {
        id: "figure",
        inlineTemplate: true,
      }).content,
    'import Figure from "recipe"; import { createApp } from "vue"; createApp(Figure, props).mount(root);',
  ],
  [
    "Svelte",
    () => compileSvelte(svelte, {}).js.code,
    'import Figure from "recipe"; import { mount } from "svelte"; mount(Figure, { target: root, props });',
  ],
]) {
  test(`the recipe plays, and hears an edit, in ${name}`, async ({ page, server }) => {
    const figure = await showApp(page, server, compiled(), main);
    await expect.poll(async () => (await figure.outcome())?.path).toEqual(["a1", "c2"]);
    await figure.cell("e2").click();
    await figure.cell("e4").click();
    await expect.poll(() => page.evaluate(() => window.heard?.to)).toBe("e4");
  });
}

test("in MDX a figure keeps its height, and its listing its indentation", async ({
  page,
  server,
}) => {
  const post = String(await compileMdx(`Before\n\n${recipes("MDX")[0]}\n\nAfter`));
  const main = `import "knight-moves"; import Post from "recipe"; ${hydrated("<Post />")}`;
  const figure = await showApp(page, server, post, main);
  await expect(figure.element).toHaveCSS("height", "560px");
  await figure.seek(1);
  const lit = figure.find(".listing [aria-current=step]");
  expect(await lit.textContent()).toContain("    here = queue.popleft()");
});

test("the script works from inside a notebook's output", async ({ page, server }) => {
  const [, output] = recipes("Jupyter")[0].match(/HTML\(f'(.*)'\)/);
  const script = readFileSync("dist/knight-moves.js", "utf8");
  await page.goto(
    server.add(
      article(
        output.replace("{script}", () => script),
        "",
      ),
    ),
  );
  const figure = await new Figure(page).whenReady();
  await expect.poll(() => figure.step()).toBeGreaterThan(0);
});
