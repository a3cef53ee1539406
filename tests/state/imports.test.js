// The front end's imports run one way, as docs/architecture.md lays out. Types count too.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const ROOMS = ["engine", "locales", "algorithms", "state", "picture", "views", "element", "page"];

const sources = new Map(
  readdirSync("www/src", { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => [file.replaceAll("\\", "/"), readFileSync(`www/src/${file}`, "utf8")]),
);

const importsOf = (file) =>
  [...sources.get(file).matchAll(/(?:from|import) "(\.[^"]*)\.js"/g)]
    .map(([, path]) => `${posix.join(posix.dirname(file), path)}.ts`)
    .filter((path) => sources.has(path));

const roomOf = (file) => ROOMS.indexOf(file.split("/")[0]);
const filesIn = (...rooms) => [...sources].filter(([file]) => rooms.includes(ROOMS[roomOf(file)]));

test("a room imports only from those before it", () => {
  const files = filesIn(...ROOMS).map(([file]) => file);
  const edges = files.flatMap((file) => importsOf(file).map((other) => [file, other]));
  assert.ok(edges.length > 200, "the imports were found");
  assert.deepEqual(
    edges.filter(([file, other]) => roomOf(other) > roomOf(file)),
    [],
  );
});

test("no file imports itself, however far round", () => {
  const cleared = new Set();
  const visit = (file, trail) => {
    assert.ok(!trail.includes(file), [...trail, file].join(" → "));
    if (!cleared.has(file)) for (const other of importsOf(file)) visit(other, [...trail, file]);
    cleared.add(file);
  };
  for (const file of sources.keys()) visit(file, []);
});

test("the state and the algorithms know no DOM and no clock", () => {
  for (const [file, source] of filesIn("state", "algorithms"))
    assert.doesNotMatch(source, /lit-html|\b(document|window|performance)\.|HTML\w*Element/, file);
});

test("only the algorithms ask which one is running", () => {
  const asks = /(===|!==|includes\(|case) ?"(bfs|dfs|astar|bidirectional)/;
  for (const [file, source] of filesIn("state", "picture", "views", "element"))
    assert.doesNotMatch(source, asks, file);
});
