// A lesson's text: as people type it, at its limits, and through the editor's changes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as edits from "../../www/src/lessons/edits.js";
import { BUILT_IN, EXAMPLES } from "../../www/src/lessons/examples.js";
import { faultOf } from "../../www/src/lessons/faults.js";
import { placeOf, withSlideFigure } from "../../www/src/lessons/place.js";
import { readLesson, readSlide } from "../../www/src/lessons/text.js";
import { readLink, splitLink, writeLink } from "../../www/src/shell/link.js";
import { lessonTab } from "./lesson-support.js";
import { opened } from "./support.js";

const CLEAN =
  "# Why a queue?\nfrom=b2&to=g7&grain=layer | Near | first.\nto=c4&task=layers | Your turn.";

function meaning(text) {
  const { title, slides } = readLesson(text);
  const each = (slide) => faultOf(slide) ?? [readSlide(slide).link, slide.caption.trim()];
  return [title.trim(), ...slides.map(each)];
}

test("a lesson is a title and slides, and a caption may hold a bar", () => {
  assert.deepEqual(meaning(CLEAN), [
    "Why a queue?",
    [{ from: "b2", to: "g7", grain: "layer" }, "Near | first."],
    [{ to: "c4", task: "layers" }, "Your turn."],
  ]);
});

test("it means the same as people type and paste it", () => {
  const variants = {
    windows: `\ufeff${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "old Mac": CLEAN.replaceAll("\n", "\r"),
    "blank lines": `\n \n${CLEAN.replaceAll("\n", "\n\t\n\u200b\n")}\n\n`,
    indented: CLEAN.replace(/^/gm, "\t  "),
    tight: CLEAN.replace("# ", "#").replace(/(layers?) \| /g, "$1|"),
    "second level": `#${CLEAN}`,
    "full width": CLEAN.replace("#", "＃")
      .replaceAll("&", "＆")
      .replaceAll("=", "＝")
      .replace(/(layers?) \|/g, "$1｜"),
    spreadsheet: CLEAN.replace(/(layers?) \| /g, "$1\t"),
    "Markdown table": CLEAN.replace(/\n(.*)/g, "\n| $1 |\n|---|:--|"),
    fenced: `\`\`\`\n${CLEAN}\n | \n\`\`\``,
    "fenced, with a language": `\`\`\`text\n${CLEAN}\n\`\`\``,
    fragments: CLEAN.replace(/\n/g, "\n#"),
    links: CLEAN.replace(/\n/g, "\nhttps://example.org/k/index.html?a=1#lang=zh&present&"),
    files: CLEAN.replace(/\n/g, "\nfile:///C:/My files/knight-moves-offline.html#"),
    "HTML source": CLEAN.replaceAll("&", "&amp;"),
    "spreadsheet with a header": CLEAN.replace("\n", "\t\nOptions\tCaption\n\t\n").replace(
      /(layers?) \| /g,
      "$1\t",
    ),
    "quoted line break": CLEAN.replace(/(layers?) \| /g, "$1\t").replace(
      "Near | first.",
      '"Near |\r\nfirst."',
    ),
    "every cell quoted": CLEAN.replace(/(layers?) \| /g, '$1"\t"').replace(/^.+/gm, '"$&"'),
    "column of numbers": CLEAN.replace(/(layers?) \| /g, "$1\t").replace(/\n/g, "\n1\t"),
    "Word's soft breaks": CLEAN.replaceAll("\n", "\v"),
    "line separators": CLEAN.replaceAll("\n", "\u2028"),
    "soft break in a caption": CLEAN.replace("Your turn", "Your\vturn").replace(
      " first",
      "\u2028first",
    ),
    "Markdown table with a header": CLEAN.replace("r | f", "r \\| f")
      .replace(/\n(\S+)(.*)/g, "\n| `$1`$2 |")
      .replace("\n", "\n\n| The board | What to say |\n| --- | --- |\n"),
    "Markdown table without outer bars": CLEAN.replace("r | f", "r \\| f").replace(
      "\n",
      "\nA | B\n--|--\n",
    ),
    ...Object.fromEntries(
      ["1. ", "12) ", "(3) ", "1.\t", "1、", "- ", "* ", "  + ", "•\t", "\uf0b7\t", "o\t"].map(
        (mark) => [`list with ${mark}`, CLEAN.replaceAll("\n", `\n${mark}`)],
      ),
    ),
    capitals: CLEAN.replace(/\w+=/g, (name) => name.toUpperCase()),
  };
  for (const [name, text] of Object.entries(variants))
    assert.deepEqual(meaning(text), meaning(CLEAN), name);
});

test("quotes are a spreadsheet's only where it would have written them", () => {
  const captions = (text) => readLesson(text).slides.map(({ caption }) => caption);
  assert.deepEqual(captions('to=b3\t"Say ""queue"""'), ['Say "queue"']);
  assert.deepEqual(captions('to=b3\t"One\n\n# two\n""three"""\nto=c2'), ['One  # two "three"', ""]);
  assert.deepEqual(captions('to=b3\t"a\tb"'), ["a\tb"]);
  for (const caption of ['"Why?"', '"a" or "b"', 'a 5" board', '"unclosed', "a \\| b"])
    assert.deepEqual(captions(`to=b3\t${caption}\nto=c2\t${caption}`), [caption, caption]);
  assert.deepEqual(captions('to=b3 | "Say ""queue"""'), ['"Say ""queue"""']);
});

test("a bad slide after a quoted cell is named by the line that it is on", () => {
  const { slides } = readLesson('to=b3\t"a\nb\nc"\nto=z9\tBad');
  assert.deepEqual([slides.length, slides[1].line + 1], [2, 4]);
});

test("a fragment on the first line is no title, and a copied example stands for its search", () => {
  assert.deepEqual(meaning("#from=b2\nexample=no-way&step=3 | Look"), [
    "",
    [{ from: "b2" }, ""],
    [{ ...EXAMPLES["no-way"], step: "3" }, "Look"],
  ]);
});

test("each kind of bad line is found, and keeps its line's number", () => {
  const lines = [
    "# A",
    "",
    "Some prose",
    "form=b2",
    "to=z9",
    "size=3&to=b2&task=route",
    "# B",
    "example=gone",
    "lesson=to%3Db3",
    "to=b3",
  ];
  const found = readLesson(lines.join("\n")).slides.map((slide) => [
    slide.line + 1,
    faultOf(slide)?.code ?? faultOf(slide),
  ]);
  assert.deepEqual(found, [
    [3, "not-a-slide"],
    [4, "unknown-option"],
    [5, "off-board"],
    [6, "unreachable"],
    [7, "not-a-slide"],
    [8, "not-a-slide"],
    [9, "not-a-slide"],
    [10, null],
  ]);
});

test("200 slides and 64,000 bytes are read, and one more of either is refused", () => {
  assert.equal(readLesson(`# T\n${"to=b3\n\n".repeat(200)}`).slides.length, 200);
  assert.deepEqual(readLesson("to=b3\n".repeat(201)).excess, { of: "slides", count: 201 });
  const full = `to=b3 |${"马".repeat(21_331)}`;
  assert.equal(readLesson(full).slides.length, 1);
  assert.deepEqual(readLesson(`${full}!`).excess, { of: "bytes", count: 64_001 });
});

test("an edit leaves every other line as it was typed", () => {
  const lesson = readLesson("to=b3|one\n\n  oops  \nto=c2&step=2 | two\n");
  const [first, , last] = lesson.slides;
  assert.equal(edits.swapped(lesson, first, last), "to=c2&step=2 | two\n\n  oops  \nto=b3|one\n");
  assert.equal(edits.without(lesson, first), "\n  oops  \nto=c2&step=2 | two\n");
  assert.equal(
    edits.withCaption(lesson, first, "a "),
    "to=b3 | a \n\n  oops  \nto=c2&step=2 | two\n",
  );
  assert.equal(
    edits.withHold(lesson, last, true),
    "to=b3|one\n\n  oops  \nto=c2&step=2&until=2 | two\n",
  );
  const titled = readLesson(edits.withTitle(lesson, "#1 = best "));
  assert.equal(titled.title, "#1 = best ");
  assert.equal(edits.withTitle(titled, ""), lesson.rows.join("\n"));
});

test("a slide that is bad or not there gives way to a good one", () => {
  const lesson = "to=b3\nto=z9\nto=c2\nto=z9";
  const shown = (slide) => {
    const errors = [];
    const link = withSlideFigure({ lesson, slide }, errors);
    return [link.slide, link.to, ...errors.map(({ option }) => option)];
  };
  assert.deepEqual([undefined, "2", "4", "5", "x", "1.5"].map(shown), [
    ["1", "b3"],
    ["3", "c2"],
    ["3", "c2"],
    ...Array(3).fill(["1", "b3", "slide"]),
  ]);
});

test("the examples are a good lesson in both languages, of at most ten slides and ending in Write", () => {
  for (const language of ["en", "zh"])
    for (const { ids } of BUILT_IN) {
      const { slides } = placeOf({ example: ids[0] }, language).lesson;
      assert.deepEqual(
        slides.map(faultOf),
        ids.map(() => null),
      );
      const links = slides.map((slide) => readSlide(slide).link);
      assert.deepEqual(
        links,
        ids.map((id) => EXAMPLES[id]),
      );
      assert.ok(links.length <= 10 && links.at(-1).write, ids[0]);
    }
});

test("any text survives a link", () => {
  const link = {
    caption: "a+b & c=d #e &amp; 100% 马 <b>",
    lesson: `${CLEAN}\r\n+%20&amp;`,
    slide: "2",
  };
  assert.deepEqual(splitLink(writeLink(link)), { link, errors: [] });
  assert.equal(writeLink({ caption: "\ud83d" }), "caption=%EF%BF%BD");
});

test("a flood of names is one error, and a damaged link always comes to an end", () => {
  const flood = splitLink(Array.from({ length: 100_000 }, (_, name) => `x${name}`).join("&"));
  assert.deepEqual(
    flood.errors.map(({ part, limit }) => [part, limit]),
    [["100000", "100"]],
  );
  assert.equal(readLink({ size: "1", task: "route" }).link.task, undefined);
  assert.equal(readLink({ marks: "d4 z99 e5=A" }).link.marks, "d4 e5=A");
});

test("the manual's class is a good lesson, and ends as the manual says", () => {
  const [, text] = readFileSync("docs/teaching.md", "utf8").split("```");
  const { slides } = readLesson(text);
  assert.deepEqual(slides.map(faultOf), Array(8).fill(null));
  const ends = [1, 6].flatMap((index) => {
    const { state } = opened({ ...readSlide(slides[index]).link, step: "end" });
    return state.step.searches.map(({ ending, counts }) => [ending.moves, counts.discovered]);
  });
  assert.deepEqual(ends, [
    [4, 47],
    [6, 64],
    [6, 2645],
  ]);
});

test("every link and example in the manual opens whole", () => {
  const manual = ["teaching", "page"].map((name) => readFileSync(`docs/${name}.md`, "utf8")).join();
  const listed = manual
    .match(/## The examples.*?## Check a trace/s)[0]
    .match(/(?<=`)[a-z-]+(?=`)/g);
  const links = [...manual.match(/(?<=`#)\w+=[^`]+/g), ...listed.map((id) => `example=${id}`)];
  assert.ok(links.length > 30, "the links were found");
  for (const options of links) {
    const { linkErrors, scene } = lessonTab().visit(options);
    assert.deepEqual(linkErrors, [], options);
    assert.equal("example" in scene, options.startsWith("example="), options);
  }
});
