// A pasted grid on its way to the board. The core's own tests have the shapes that it reads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { squareAt } from "../../www/src/engine/square.js";
import { accountOnBoard } from "../../www/src/grid/account.js";
import { loadGridReader } from "../../www/src/grid/load.js";
import { GRID_TEXTS } from "../../www/src/grid/locales/index.js";
import { Pasting } from "../../www/src/grid/pasting.js";
import { resized, withCost, withWalls } from "../../www/src/page/editor/edits.js";
import { gridOf, isTooLongToSend } from "../../www/src/share/grid.js";
import { writeLink } from "../../www/src/shell/link.js";
import { openedPage, settled } from "./page-support.js";
import { squareOf } from "./support.js";

await loadGridReader();

const FIRST_VISIT = "from=b2&to=g7";
const BEFORE = "size=12&to=k11&blocked=c3&costs=d4%3D5&piece=camel&marks=k10";

function pasted(text, fragment = FIRST_VISIT) {
  const page = openedPage(fragment);
  const pasting = new Pasting(page);
  return { page, pasting, isTaken: pasting.take(text) };
}

const ending = (page) => page.state.step.searches[0].ending;
const isFree = (page, ...names) => names.map((name) => page.state.boards.isFree(squareOf(name)));
const line = ({ page, pasting }, language = "en") =>
  pasting.onBoard && accountOnBoard(pasting.onBoard, page.state.step.problem, GRID_TEXTS[language]);

test("a maze replaces the size, the walls, the costs and the ends, and can be undone", async () => {
  const { page } = pasted("S.#.\n..#T\n....", BEFORE);
  await settled();
  const { size, from, to, blocked, costs, marks, piece } = page.link;
  assert.deepEqual(
    [size, from, to, blocked, costs, marks, piece],
    ["4x3", "a3", "d2", "c2-c3", undefined, undefined, "camel"],
  );
  page.undo();
  assert.equal(writeLink(page.scene), BEFORE);
});

test("a first maze is walked 4-way, and a line says how it was read until the next edit", () => {
  const first = pasted("#B#\n# #\n#A#");
  assert.equal(ending(first.page).moves, 2);
  assert.equal(
    line(first),
    "Read as a 3×3 grid: “#” is a wall, a blank is free. From “A” at (2,1) to “B” at (0,1). Moves are 4-way.",
  );
  assert.match(line(first, "zh"), /“#”是障碍.*\(2,1\).*四方向/);
  first.page.state.seek(1);
  assert.ok(line(first));
  first.page.commit({ ...first.page.scene, to: "b2" });
  assert.equal(line(first), undefined);
});

test("the line says which ends were chosen, and what was passed over", () => {
  for (const [text, words] of [
    ["[[1,0],[0,0]]", "From the first free square (0,1) to the last free square (1,1)."],
    ["#.###\n#...#\n###.#", "From the opening at (0,1) to the opening at (2,3)."],
    ["[[0,0],[0,0]]\nstart = (1, 0)", "From the stated (1,0) to the last free square (1,1)."],
    ["Level one\nS.\n.T", "1 line of text was passed over."],
    ["155\n091", "grid: “0” is a wall, digits from 1 are costs."],
  ])
    assert.ok(line(pasted(text)).includes(words), line(pasted(text)));
});

test("on Write's bare grid the line tells of the knight, and that costs are left out", () => {
  assert.match(
    line(pasted("S55\n#5T", "write=grid")),
    /a knight’s\. This challenge leaves the costs/,
  );
});

test("a K is a knight, and the reader's own piece and names stay", () => {
  const { page, pasting } = pasted("S..\n..T");
  const pieces = ["K..\n..T", "S..\n..T"].map((text) => pasting.take(text) && page.scene.piece);
  assert.deepEqual([pieces, page.scene.coordinates], [[undefined, "wazir"], "rc0"]);

  const chosen = pasted("S..\n..T", "piece=knight&coordinates=chess");
  assert.deepEqual([ending(chosen.page).moves, chosen.page.scene.coordinates], [1, "chess"]);
  assert.match(line(chosen), /From “S” at a2/);
  assert.equal(pasted("K..\n..T", "piece=wazir").page.scene.piece, "wazir");
  assert.equal(ending(pasted("S..\n..T", "piece=1,0+0,-1").page).moves, 3);
});

test("a grid that could mean two things changes nothing until it is accepted", () => {
  const { page, pasting } = pasted("[[0,0,0],[1,1,0],[0,0,2]]");
  assert.deepEqual([writeLink(page.scene), page.dialog], [FIRST_VISIT, "grid"]);
  pasting.apply();
  assert.deepEqual([ending(page).moves, page.dialog], [4, null]);

  pasting.choose("1", "7");
  pasting.choosePiece("king");
  pasting.apply();
  assert.deepEqual([page.scene.costs, page.scene.blocked], ["a2-b2=7", undefined]);
  assert.equal(ending(page).moves, 2);
  assert.match(line({ page, pasting }), /“1” costs 7.*8-way/);
});

test("Change… opens the grid on the board, and not one that was put aside since", () => {
  const { page, pasting } = pasted("S~~\n#.T");
  pasting.choose("~", "7");
  pasting.apply();
  pasting.take("1,0\n1,1\n3,2");
  page.closeDialog();
  pasting.change();
  const meanings = pasting.reading.facts.signs.map(({ meaning }) => meaning);
  assert.deepEqual([pasting.text, meanings[1], page.dialog], ["S~~\n#.T", "7", "grid"]);
});

test("0 and 1 change places in one choice", () => {
  const { page, pasting } = pasted("[[0,0,0],[1,1,0],[1,1,0]]");
  assert.deepEqual(isFree(page, "a1", "c1"), [false, true]);
  pasting.choose("0", "wall");
  pasting.apply();
  assert.deepEqual(isFree(page, "a1", "c1"), [true, false]);
});

test("lines of two numbers are asked about", () => {
  const { page, pasting } = pasted("1,0\n1,1\n3,2");
  assert.equal(page.dialog, "grid");
  const sizes = ["xy", "row-column", "rows"].map((listing) => {
    pasting.chooseListing(listing);
    pasting.apply();
    return page.scene.size;
  });
  assert.deepEqual(sizes, ["4x3", "3x4", "2x3"]);
});

test("a bad grid changes nothing, and waits in the dialog with its row named", () => {
  for (const text of ["S..\n.#\n..T", "S..\n.S.\n..T"]) {
    const { page, pasting } = pasted(text, BEFORE);
    pasting.apply();
    assert.deepEqual([writeLink(page.link), page.dialog], [BEFORE, "grid"]);
    assert.match(page.figureText.refusal(pasting.error), /^Row 2/);
    pasting.type("S..\n.#.\n..T");
    pasting.apply();
    assert.deepEqual([page.link.size, page.dialog, pasting.error], ["3", null, undefined]);
  }
});

test("an intricate grid can be painted, resized, undone and reloaded", async () => {
  const digit = (row, column) => (row * 7 + column * column * 3 + ((row * column) % 11)) % 10;
  const rows = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, column) => digit(row, column)).join(""),
  );
  const { page } = pasted(rows.join("\n"));
  const shown = ({ state: { boards, step } }) =>
    Array.from({ length: step.problem.ranks }, (_, row) =>
      Array.from({ length: step.problem.files }, (_, column) => {
        const square = boards.readSquare(`${row},${column}`);
        return boards.isFree(square) ? boards.costOf(square) : 0;
      }).join(""),
    );
  assert.match(page.scene.blocked, /^a1-an40:[\da-f]{400}$/);
  assert.deepEqual(shown(page), rows);

  const at = (name) => [page.state.boards.readSquare(name)];
  page.commit(withWalls(page.scene, at("0,2"), 1, true));
  page.commit(withWalls(page.scene, at("0,10"), 1, false));
  page.commit(withCost(page.scene, at("0,3"), 1, 1));
  const painted = [
    `${rows[0].slice(0, 2)}01${rows[0].slice(4, 10)}1${rows[0].slice(11)}`,
    ...rows.slice(1),
  ];
  assert.deepEqual(shown(page), painted);
  page.commit(resized(page.scene, "30x20", false)[0]);
  assert.deepEqual(
    shown(page),
    painted.slice(0, 20).map((row) => row.slice(0, 30)),
  );
  for (let edits = 4; edits > 0; edits--) page.undo();
  await settled();
  assert.deepEqual(shown(page.browser.reload()), rows);
});

test("Share's grid, pasted on a fresh page, is the same board with the same answer", () => {
  const facts = ({ state: { boards, step } }) => {
    const { files, ranks, start, target, piece } = step.problem;
    const squares = Array.from({ length: files * ranks }, (_, place) =>
      squareAt(place % files, Math.floor(place / files)),
    );
    const ground = squares.map((square) => (boards.isFree(square) ? boards.costOf(square) : 0));
    return { files, start, target, piece, ground };
  };
  for (let seed = 0; seed < 40; seed++) {
    const size = `size=${4 + (seed % 9)}x${3 + (seed % 7)}&from=b2&to=${seed % 5 ? "d3" : "b2"}`;
    const walls = seed % 2 ? `maze:${seed}` : `random:${2 * seed}:${seed}`;
    const rest = seed % 3 ? "" : `&piece=wazir&costs=a1-c2%3D${2 + (seed % 8)}`;
    const given = openedPage(`${size}&blocked=${walls}${rest}`);
    const { page } = pasted(gridOf(given.state.values));
    assert.deepEqual([facts(page), page.dialog], [facts(given), null], writeLink(given.scene));
    for (const each of [given, page]) each.state.close();
  }
});

test("a link is too long to send for its board, and not for its size or its lesson", () => {
  const rows = (side) => gridOf({ size: String(side), blocked: "random:30:1" });
  const scenes = [100, 190].map((side) => pasted(rows(side)).page.scene);
  const others = [{ size: "1000", blocked: "maze:1" }, { lesson: "x".repeat(9000) }];
  assert.deepEqual([...scenes, ...others].map(isTooLongToSend), [false, true, false, false]);
});

test("what the Judge reads is left for it, and so is a word", () => {
  for (const text of [
    "e2 e4\na1 b2\nb2 c3\n",
    "a1 b1\nb2 a2\n",
    "3\n8\n0 0\n7 0\n100\n0 0\n30 50\n10\n1 1\n1 1\n",
    "1\n8\n0 0\n7 0\n",
    "To get from e2 to e4 takes 2 knight moves.\nTo get from a1 to b2 takes 4 knight moves.\n",
    "2 3\nS..\n..T\n2 4\nS...\n..T.\n",
    "at",
    "",
  ]) {
    const { page, isTaken } = pasted(text);
    assert.deepEqual([isTaken, page.canUndo], [false, false], text);
  }
});
