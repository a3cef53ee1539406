// The guide: every figure in its prose comes from the engine, and every board on it works.

import { readFile } from "node:fs/promises";
import { load } from "../../dist/engine.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";

async function figuresFromTheEngine() {
  const { solve, Search } = await load();
  const squares = [..."abcdefgh"].flatMap((file) =>
    [1, 2, 3, 4, 5, 6, 7, 8].map((rank) => file + rank),
  );
  const pairs = squares.flatMap((from) => squares.map((to) => ({ from, to })));
  const moves = (options) => solve(options).moves;
  const run = (options) => {
    const search = new Search(options);
    while (!search.outcome) search.advance(10_000);
    const result = { ...search.counts, ...search.outcome };
    search.free();
    return result;
  };
  const eventsOf = (kind, options) =>
    [...new Search(options)].filter((event) => event.kind === kind);
  const at = (from, depth) => squares.filter((to) => moves({ from, to }) === depth);
  const pathCount = (from, to) =>
    from === to
      ? 1
      : at(from, 1)
          .filter((next) => moves({ from: next, to }) < moves({ from, to }))
          .reduce((sum, next) => sum + pathCount(next, to), 0);
  const hasty = (options) => run({ ...options, algorithm: "bidirectional-by-square" }).moves;
  const wrong = (piece) =>
    pairs.filter((pair) => hasty({ ...pair, piece }) !== moves({ ...pair, piece })).length;
  const [usual, both] = [{ from: "b2", to: "g7" }, { algorithm: "bidirectional" }];
  const large = { size: 300, from: "dq151", to: "fy151" };
  const [near, trick] = [
    { from: "c7", to: "a8", algorithm: "dfs" },
    { algorithm: "dfs", bound: 5 },
  ];
  const horse = { piece: "horse", blocked: "a2" };
  return {
    "middle-moves": at("d4", 1).length,
    "corner-moves": at("a1", 1).length,
    "next-door": moves({ from: "d4", to: "d5" }),
    edges: pairs.filter((pair) => moves(pair) === 1).length / 2,
    "layer-sizes": [0, 1, 2, 3, 4, 5, 6].map((depth) => at("a1", depth).length).join(", "),
    corners: Math.max(...pairs.map(moves)),
    diagonal: moves({ to: "b2" }),
    path: run(usual).path.join(" → "),
    "path-count": pathCount("b2", "g7"),
    marked: run({}).discovered,
    unmarked: run({ algorithm: "bfs-unmarked" }).discovered,
    "one-end": run(usual).discovered,
    "two-ends": run({ ...usual, ...both }).discovered,
    meeting: eventsOf("meet", { ...usual, ...both })[0].square,
    "king-true": moves({ piece: "king", to: "d1" }),
    "king-hasty": hasty({ piece: "king", to: "d1" }),
    "king-wrong": wrong("king"),
    "knight-wrong": wrong("knight"),
    "large-one": run(large).discovered,
    "large-two": run({ ...large, ...both }).discovered,
    "far-one": run({ size: 300 }).discovered,
    "far-two": run({ size: 300, ...both }).discovered,
    "dfs-peak": run({ algorithm: "dfs" }).peak,
    "bfs-peak": run({}).peak,
    "dfs-work": run({ algorithm: "dfs" }).discovered,
    tight: run(near).discovered,
    loose: run({ ...near, bound: 32 }).discovered,
    "trick-work": run(trick).discovered,
    "trick-paths": eventsOf("improve", trick).length,
    "astar-work": run({ algorithm: "astar" }).expanded,
    "bfs-work": run({}).expanded,
    wall: moves({ to: "f1", blocked: "c1-d5" }),
    "no-wall": moves({ to: "f1" }),
    "horse-there": moves({ ...horse, to: "b3" }),
    "horse-back": moves({ ...horse, from: "b3", to: "a1" }),
  };
}

test("every figure in the prose is the engine's, in both languages", async ({ open }) => {
  // The element counts this one, since it need not hand over every event to do so.
  const runaway = await open("example=runaway");
  await runaway.seek("end");
  const truth = {
    ...(await figuresFromTheEngine()),
    runaway: (await runaway.snapshot()).searches[0].counts.discovered,
  };
  const guide = await readFile("dist/guide.html", "utf8");
  const claims = [...guide.matchAll(/<data value="([^"]+)">([^<]+)<\/data>/g)];
  for (const [, name, text] of claims)
    expect.soft(text.replaceAll("、", ", "), name).toBe(truth[name].toLocaleString("en"));
  for (const name of Object.keys(truth))
    expect(claims.filter((claim) => claim[1] === name).length % 2, name).toBe(0);
  expect(new Set(claims.map(([, name]) => name))).toEqual(new Set(Object.keys(truth)));
});

for (const [lang, title, play, width, colorScheme] of [
  ["en", "How a knight finds its way", "Play", 1280, "light"],
  ["zh", "马是怎样找到路的", "播放", 320, "dark"],
]) {
  test(`in ${lang}, each section has a live figure made with the public script`, async ({
    page,
    server,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(`${server.origin}/guide.html#lang=${lang}`);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    const sections = await page.locator("section").count();
    await expect(page.getByRole("heading", { level: 2 })).toHaveCount(sections);
    await expect(page.locator("section:has(knight-moves canvas)")).toHaveCount(sections);
    await expect(page.getByRole("button", { name: play, exact: true })).toHaveCount(sections - 4);
    await expect(page.getByRole("alert")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expectAccessible(page);
  });
}
