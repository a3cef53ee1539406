// dist/engine.js and dist/index.js, in Node.

import { expect, test } from "@playwright/test";
import { load } from "../../dist/engine.js";

test("load is safe to call many times, and solve takes numbers and defaults", async () => {
  const [{ solve }, again] = await Promise.all([load(), load()]);
  expect(again.solve).toBe(solve);
  expect(solve({ from: "b1", to: "c3" })).toEqual({
    status: "found",
    moves: 1,
    path: ["b1", "c3"],
  });
  expect(solve().moves).toBe(6);
  expect(
    solve({ size: 300, algorithm: "bidirectional-wrong-depth", blocked: undefined }).moves,
  ).toBe(200);
  expect(solve({ size: 3, to: "b2" })).toEqual({ status: "unreachable", moves: null, path: [] });
});

test("a Search yields events, then has an outcome", async () => {
  const { Search } = await load();
  const search = new Search({ from: "a1", to: "h8", algorithm: "bidirectional" });
  expect(search.advance(2)).toEqual([
    { kind: "expand", side: "start", square: "a1", depth: 0 },
    { kind: "discover", side: "start", from: "a1", square: "b3", depth: 1 },
  ]);
  expect(search.outcome).toBe(null);
  expect([...search].slice(-2)).toMatchObject([
    { kind: "meet", side: "target", moves: 6 },
    { kind: "done", status: "found", moves: 6 },
  ]);
  expect(search.counts).toMatchObject({ discovered: 44, expanded: 16 });
  expect([search.outcome.path.length, search.advance(Infinity)]).toEqual([7, []]);
  search.free();
  search.free();
  expect(() => search.counts).toThrow("freed");
});

test("a bad option throws an Error with its code, name and value", async () => {
  const { solve, Search } = await load();
  const cases = [
    [{ from: "i9" }, "off-board", "from", "i9"],
    [{ form: "a1" }, "unknown-option", "form", "a1"],
    [{ size: 8.5 }, "not-a-size", "size", "8.5"],
    [{ bound: -1 }, "bound-limit", "bound", "-1"],
    [{ blocked: ["b3"] }, "wrong-type", "blocked", "b3"],
    [{ to: Object.create(null) }, "wrong-type", "to", "object"],
    [{ algorithm: "bfs dfs" }, "not-a-choice", "algorithm", "bfs dfs"],
    ["a1", "unknown-option", "options", "a1"],
  ];
  for (const [options, code, option, value] of cases) {
    for (const attempt of [() => solve(options), () => new Search(options)]) {
      expect(attempt).toThrow(Error);
      expect(attempt).toThrow(
        expect.objectContaining({
          code,
          option,
          value,
          message: expect.stringContaining(`${option}="${value}"`),
        }),
      );
    }
  }
});

test("importing the element on a server does nothing", async () => {
  const before = Object.keys(globalThis);
  await import("../../dist/index.js");
  expect(
    Object.keys(globalThis).filter((name) => !before.includes(name) && !name.startsWith("lit")),
  ).toEqual([]);
  expect(globalThis.customElements).toBe(undefined);
});
