// The front end's imports run one way, as the table in docs/architecture.md lays out. Types count.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const sources = new Map(
  readdirSync("www/src", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(`www/src/${file}`, "utf8")]),
);

/** The manual's rows, lowest first. Rooms that share a row know nothing of each other. */
const FLOORS = readFileSync("docs/architecture.md", "utf8")
  .match(/^\| folder in `www\/src`.*?\n\n/ms)[0]
  .split("\n")
  .slice(2, -2)
  .map((row) => row.split("|")[1].match(/[\w.]+/g));

const roomOf = (file) => file.split("/")[0];
const floorOf = (file) => FLOORS.findIndex((rooms) => rooms.includes(roomOf(file)));
const filesIn = (...rooms) => [...sources].filter(([file]) => rooms.includes(roomOf(file)));

const importsOf = (file) =>
  [...sources.get(file).matchAll(/(?:from |import |import\()"(\.[^"]*)\.js"/g)].map(
    ([, path]) => `${posix.join(posix.dirname(file), path)}.ts`,
  );

test("the manual names every room, and no other", () => {
  const rooms = new Set([...sources.keys()].filter((file) => file.includes("/")).map(roomOf));
  assert.deepEqual([...rooms, "index.ts"].sort(), FLOORS.flat().sort());
});

test("a room imports only from those below it", () => {
  const edges = [...sources.keys()].flatMap((file) => importsOf(file).map((to) => [file, to]));
  assert.ok(edges.length > 400, "the imports were found");
  assert.deepEqual(
    edges.filter(([file, to]) => roomOf(to) !== roomOf(file) && floorOf(to) >= floorOf(file)),
    [],
  );
});

test("no file imports itself, however far round", () => {
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join(" → "));
    if (sources.has(file) && !cleared.has(file))
      for (const other of importsOf(file)) visit(other, [...trail, file]);
    cleared.add(file);
  };
  for (const file of sources.keys()) visit(file, []);
});

test("the state and the algorithms know no DOM and no clock", () => {
  for (const [file, source] of filesIn("state", "algorithms"))
    assert.doesNotMatch(source, /lit-html|\b(document|window|performance)\.|HTML\w*Element/, file);
});

test("only the algorithms ask which one is running", () => {
  const asks = /(===|!==|includes\(|case) ?"(bfs|dfs|astar|bidirectional|dijkstra|greedy|iddfs)/;
  for (const [file, source] of filesIn("state", "picture", "views", "element"))
    assert.doesNotMatch(source, asks, file);
});

test("nothing that draws holds a wasm handle", () => {
  const handles = readFileSync("www/generated/editor/core.d.ts", "utf8").match(
    /(?<=^export class )\w+/gm,
  );
  assert.ok(handles.includes("SearchTimeline"), "the handles were found");
  for (const [file, source] of filesIn("algorithms", "picture", "views", "element")) {
    const names =
      source
        .match(/\{[^{}]*\} from "#core"/g)
        ?.join()
        .match(/\w+/g) ?? [];
    assert.deepEqual(
      names.filter((name) => handles.includes(name)),
      [],
      file,
    );
  }
});

test("every room keeps its strings in the same way", () => {
  const chinese = [...sources].filter(([, source]) => /\p{Script=Han}/u.test(source));
  assert.ok(chinese.length > 5, "the strings were found");
  for (const [file] of chinese) {
    assert.match(file, /(^|\/)locales\/(.+\/)?zh\.ts$/);
    assert.ok(sources.has(file.replace(/zh\.ts$/, "en.ts")), `${file} has no English beside it`);
  }
});
