// The package, the engine and the built files, as their users see them. Only the last test starts
// a browser.

import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { load } from "knight-moves/engine";
import { article, expect, test } from "../browser/support/fixtures.js";
import { COLOURS, EVENTS, METHODS, OPTIONS, REFUSALS } from "./names.js";

const readJson = async (path) => JSON.parse(await readFile(path, "utf8"));

test("each entry of the package leads to a file that it ships", async () => {
  const { files, customElements } = await readJson("package.json");
  for (const [entry, file] of [
    ["knight-moves", "dist/index.js"],
    ["knight-moves/react", "dist/index.js"],
    ["knight-moves/preact", "dist/index.js"],
    ["knight-moves/solid", "dist/index.js"],
    ["knight-moves/vue", "dist/index.js"],
    ["knight-moves/engine", "dist/engine.js"],
    ["knight-moves/knight-moves.js", "dist/knight-moves.js"],
  ]) {
    expect(createRequire(import.meta.url).resolve(entry)).toBe(resolve(file));
    expect(files).toContain(file);
  }
  expect(createRequire(import.meta.url)("knight-moves/package.json").name).toBe("knight-moves");
  expect(customElements).toBe("dist/custom-elements.json");
  expect(files).toEqual(expect.arrayContaining([customElements, "dist/types"]));
});

test("a program written against the released types compiles", () => {
  const compiler = ["node_modules/typescript/bin/tsc", "--project", "tests/released"];
  const { stdout, status } = spawnSync(process.execPath, compiler, { encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});

test("the manifest lists every released name", async () => {
  const { modules } = await readJson("dist/custom-elements.json");
  const { declarations, exports } = modules.find(({ path }) => path === "dist/index.js");
  const element = declarations.find(({ tagName }) => tagName === "knight-moves");
  expect(element.name).toBe("KnightMoves");
  expect(exports).toContainEqual(
    expect.objectContaining({ kind: "custom-element-definition", name: "knight-moves" }),
  );
  for (const [list, names] of Object.entries({
    attributes: Object.keys(OPTIONS),
    members: [...Object.keys(OPTIONS), ...METHODS, "ready", "snapshot"],
    events: EVENTS,
    slots: ["code"],
    cssProperties: [...COLOURS, "font-size"].map((name) => `--knight-moves-${name}`),
  })) {
    const listed = element[list].map(({ name }) => name);
    expect(listed, list).toEqual(expect.arrayContaining(names));
  }
});

test("the engine solves, and a Search advances, iterates and is freed", async () => {
  const { solve, Search } = await load();
  expect(solve().moves).toBe(6);
  const options = { size: "9x10", from: "b1", to: "c3", blocked: "a3", piece: "horse", bound: 2 };
  const found = { status: "found", moves: 1, path: ["b1", "c3"] };
  expect(solve({ ...options, algorithm: "dfs", stop: "dequeued" })).toMatchObject(found);
  expect(solve({ size: 3, to: "b2" })).toMatchObject({
    status: "unreachable",
    moves: null,
    path: [],
  });

  const search = new Search(options);
  expect(search[Symbol.iterator]()).toBe(search);
  expect(search.next()).toMatchObject({ done: false, value: { kind: "expand" } });
  expect(search.outcome).toBe(null);
  expect(search.advance(99)).toMatchObject([{ kind: "discover" }, { kind: "done" }]);
  expect(search.next().done).toBe(true);
  expect(search.outcome).toMatchObject(found);
  expect(search.counts).toMatchObject({ discovered: 2, expanded: 1, peak: 1 });
  expect(() => search.advance(-1)).toThrow(RangeError);
  search.free();
  expect(() => search.advance(1)).toThrow();
});

test("the engine takes costs, steps by a grain, and answers about squares", async () => {
  const { solve, Search, squareName, squareOf } = await load();
  const marsh = { from: "b4", to: "g4", piece: "wazir", costs: "d1-e6=5" };
  expect(solve(marsh)).toMatchObject({ status: "found", moves: 11, cost: 11 });
  for (const [options, expanded, cost] of [
    [{ algorithm: "dijkstra" }, 50, 11],
    [{ algorithm: "astar" }, 24, 11],
    [{ algorithm: "astar", weight: 3 }, 6, 13],
    [{ algorithm: "greedy" }, 6, 13],
  ]) {
    const search = new Search({ ...marsh, ...options });
    while (search.step("layer").length > 0);
    expect([search.counts.expanded, search.outcome.cost]).toEqual([expanded, cost]);
  }
  const search = new Search({ blocked: "c2" });
  expect(search.step().map(({ kind }) => kind)).toEqual(["expand", "discover", "skip"]);
  expect([search.frontier(), search.frontier("target")]).toEqual([["b3"], []]);
  expect([search.depth("b3"), search.depth("h8"), search.isBlocked("c2")]).toEqual([1, null, true]);
  expect([squareName(1, 2), squareOf("b3")]).toEqual(["b3", { file: 1, rank: 2 }]);
});

test("every kind of event keeps its fields", async () => {
  const { Search } = await load();
  const events = [
    { to: "d4", algorithm: "bidirectional" },
    { to: "b3", algorithm: "dfs", bound: 1 },
    { piece: "horse", blocked: "a2 c2" },
    { algorithm: "dfs", bound: 0 },
    { to: "h1" },
    { to: "h1", algorithm: "dfs", bound: 2 },
  ].flatMap((options) => [...new Search(options)]);
  const side = "start";
  for (const event of [
    { kind: "expand", side: "target", square: "d4", depth: 0 },
    { kind: "discover", side, from: "a1", square: "b3", depth: 1 },
    { kind: "meet", side: "target", from: "d4", square: "c2", depth: 1, moves: 2 },
    { kind: "enter", side, from: null, square: "a1", depth: 0 },
    { kind: "enter", side, from: "a1", square: "b3", depth: 1 },
    { kind: "improve", side, square: "b3", depth: 1 },
    { kind: "leave", side, square: "b3", depth: 1 },
    { kind: "skip", side, from: "a1", square: "b3", reason: "leg" },
    { kind: "skip", side, from: "a1", square: "c2", reason: "blocked" },
    { kind: "skip", side, from: "b3", square: "a1", reason: "discovered" },
    { kind: "skip", side, from: "b3", square: "a1", reason: "on-path" },
    { kind: "done", status: "found", moves: 2 },
    { kind: "done", status: "unreachable", moves: null },
    { kind: "done", status: "beyond-bound", moves: null },
  ])
    expect(events).toContainEqual(expect.objectContaining(event));
});

test("the engine's errors keep their fields", async () => {
  const { solve, Search } = await load();
  for (const [options, code, option, part] of [
    ...REFUSALS,
    [{ form: "a1" }, "unknown-option", "form", "form"],
    [{ from: true }, "wrong-type", "from", "boolean"],
  ]) {
    const value = String(options[option]);
    const fields = { code, option, value, part };
    for (const attempt of [() => solve(options), () => new Search(options)]) {
      expect(attempt).toThrow(Error);
      expect(attempt).toThrow(expect.objectContaining(fields));
    }
  }
  const withLimit = expect.objectContaining({ limit: expect.stringContaining("4096") });
  expect(() => solve({ size: 4097 })).toThrow(withLimit);
});

test("each released address shows a working figure", async ({ page, server }) => {
  const tag = '<knight-moves from="e2" to="e4"></knight-moves>';
  for (const address of [
    server.add(article(tag)),
    server.add(article(tag, '<script type="module" src="index.js"></script>')),
    `${server.origin}/#from=e2&to=e4`,
    `${server.origin}/knight-moves-offline.html#from=e2&to=e4`,
  ]) {
    await page.goto(address);
    const figure = page.locator("knight-moves").first();
    await expect(figure.getByRole("gridcell", { name: /^e2, start/ }), address).toBeAttached();
    await figure.evaluate((element) => element.seek("end"));
    const { searches } = await figure.evaluate((element) => element.snapshot);
    expect(searches[0].outcome.moves, address).toBe(2);
  }
  await page.goto(`${server.origin}/guide.html#lang=zh`);
  await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
  await expect(page.getByRole("grid").first()).toBeAttached();
  const solved = 'import("./engine.js").then(({ load }) => load()).then(({ solve }) => solve())';
  expect(await page.evaluate(solved)).toMatchObject({ moves: 6 });
  expect(await readFile("dist/icon.svg", "utf8")).toContain("<svg");
});
