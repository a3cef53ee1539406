// What holds for any link, tried on seeded random ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { partOf, readLink, splitLink, writeLink } from "../../www/src/shell/link.js";
import { errorIn } from "../../www/src/state/run.js";
import { IS_THOROUGH } from "../support/thorough.js";
import { chooser } from "./lesson-support.js";
import "./support.js";

const SEEDS = Array.from({ length: IS_THOROUGH ? 20_000 : 400 }, (_, seed) => seed);

/** Any of these goes with any of the others. */
const SOUND = {
  size: ["8", "9x10", "26"],
  from: ["a1", "b2"],
  to: ["g7", "H8"],
  piece: ["horse", "king", "1,2 2,1"],
  blocked: ["d4", "c3-d5 !c4"],
  costs: ["e1-f6=5", "e4=2 f4=9"],
  algorithm: ["astar", "bfs dfs:5"],
  marks: ["d4 e5=A b2>c4:red"],
  grain: ["move", "layer"],
  step: ["3", "end"],
  caption: ["Look & see", "100% 马"],
  code: ["cpp"],
  autoplay: [""],
};
const NAMES = Object.keys(SOUND);
const ANY_NAMES = [...NAMES, "task", "attempt", "view", "zoom", "seed", "coordinates", "write"];
const SIGNS = [
  ..."&=+#%,:;-!> \n\0马😀",
  "&amp;",
  "%20",
  "%E0%A4",
  "z99",
  "-1",
  "1e9",
  "__proto__",
];
const WORDS = [...Object.values(SOUND).flat(), "layers", "route", "paths", "rc0", "hint", "b3"];

const some = (pick, make) => Array.from({ length: pick([1, 2, 3, 5, 8]) }, make);
const textBy = (pick) => some(pick, () => pick(pick([SIGNS, WORDS]))).join("");
const soundLinkBy = (pick) =>
  Object.fromEntries(some(pick, () => pick(NAMES)).map((name) => [name, pick(SOUND[name])]));
const read = (fragment) => {
  const { link, errors } = splitLink(fragment);
  return readLink(link, errors);
};

test("any values come back from the link that is written for them, through an address", () => {
  for (const seed of SEEDS) {
    const pick = chooser(seed);
    const link = Object.fromEntries(some(pick, () => [pick(ANY_NAMES), textBy(pick)]));
    const { hash } = new URL(`https://example.org/#${writeLink(link)}`);
    assert.deepEqual(splitLink(hash), { link, errors: [] }, hash);
    assert.deepEqual(splitLink(hash.replaceAll("&", "&amp;")).link, link, hash);
  }
});

test("any text is read without an exception, and what is kept of it is sound", () => {
  for (const seed of SEEDS) {
    const pick = chooser(seed);
    const part = () => `${pick(ANY_NAMES)}=${pick([textBy(pick), pick(WORDS)])}`;
    const fragment = some(pick, part).join("&");
    const { link } = read(fragment);
    assert.equal(errorIn(link), null, fragment);
    const again = read(writeLink(link));
    assert.deepEqual([writeLink(again.link), again.errors], [writeLink(link), []], fragment);
  }
});

test("a damaged part is named, and costs none of the others", () => {
  const checked = NAMES.filter((name) => !["caption", "autoplay"].includes(name));
  for (const seed of SEEDS) {
    const pick = chooser(seed);
    const sound = soundLinkBy(pick);
    assert.deepEqual(read(writeLink(sound)), { link: sound, errors: [] });
    const name = pick(checked);
    const fragment = writeLink({ ...sound, [name]: pick(["oops", "z0z", "马"]) });
    const { link, errors } = read(fragment);
    assert.deepEqual(
      errors.map(({ option }) => option),
      [name],
      fragment,
    );
    assert.deepEqual(partOf(link, NAMES), partOf({ ...sound, [name]: undefined }, NAMES), fragment);
  }
});
