// The element, as the manual describes it.

import { PNG } from "pngjs";
import { expect, test } from "../browser/support/fixtures.js";
import { COLOURS, EVENTS, FIGURE_REFUSALS, OPTIONS, PANELS, REFUSALS, TASKS } from "./names.js";

const tag = (attributes = "", content = "") =>
  `<knight-moves ${attributes}>${content}</knight-moves>`;

const cellOf = (element, square) =>
  element.getByRole("gridcell", { name: new RegExp(`^${square}\\b`) });

/** Keeps the element's events in `window.heard`, and any that reach the document as "bubbled". */
const listen = (element) =>
  element.evaluate((target, types) => {
    window.heard = [];
    for (const type of types) {
      target.addEventListener(type, ({ detail }) => window.heard.push([type, detail]));
      document.addEventListener(type, () => window.heard.push(["bubbled"]));
    }
  }, EVENTS);

const heard = (page, ...types) =>
  page.evaluate(
    (all) => window.heard.filter(([type]) => [...all, "bubbled"].includes(type)),
    types,
  );

test("each option has its default, follows its attribute, and writes it", async ({ post }) => {
  const { element } = await post(tag());
  for (const [name, [usual, text, value]] of Object.entries(OPTIONS)) {
    const seen = await element.evaluate(
      (target, [key, attribute, property]) => {
        const states = [];
        for (const change of [
          () => {},
          () => target.setAttribute(key, attribute),
          () => target.removeAttribute(key),
          () => Object.assign(target, { [key]: property }),
          () => Object.assign(target, { [key]: null }),
        ]) {
          change();
          states.push([target[key], target.getAttribute(key)]);
        }
        return states;
      },
      [name, text, value],
    );
    const [absent, present] = [
      [usual, null],
      [value, text],
    ];
    expect.soft(seen, name).toEqual([absent, present, absent, present, absent]);
  }
});

test("properties read back with their released types", async ({ post }) => {
  const figure = await post(tag('loop="false" readonly="readonly"'));
  await figure.set({ size: 12, bound: "5", step: "end", until: "7", autoplay: false });
  const expected = { size: "12", to: "l12", bound: 5, step: "end", until: 7 };
  Object.assign(expected, { autoplay: false, loop: false, readonly: true });
  expect(await figure.get(...Object.keys(expected))).toEqual(Object.values(expected));
});

test("the methods move it, and step and finish say so", async ({ post, page }) => {
  const { element } = await post(tag('from="e2" to="e4" speed="0.01"'));
  await listen(element);
  const seen = await element.evaluate(async (target) => {
    const states = [];
    for (const [method, ...parameters] of [
      ["next"],
      ["seek", "end"],
      ["previous"],
      ["play"],
      ["pause"],
      ["seek", 0],
    ]) {
      const result = target[method](...parameters);
      await result;
      const { step, playing } = target.snapshot;
      states.push(`${method} ${result instanceof Promise} ${step} ${playing}`);
    }
    const refusal = await target.seek("soon").catch((error) => error.name);
    return [...states, refusal, target.ready instanceof Promise, target.getAttributeNames()];
  });
  expect(seen).toEqual([
    "next true 1 false",
    "seek true 3 false",
    "previous true 2 false",
    "play false 2 true",
    "pause false 2 false",
    "seek true 0 false",
    "RangeError",
    true,
    ["from", "to", "speed"],
  ]);
  expect(await heard(page, ...EVENTS)).toMatchObject([
    ["step", { step: 1 }],
    ["step", { step: 3 }],
    ["finish", {}],
    ["step", { step: 2 }],
    ["step", { step: 0 }],
  ]);
});

test("autoplay plays from step to until, and loop goes round", async ({ post, page }) => {
  const figure = await post(tag('step="2" until="4" speed="20" autoplay'));
  await expect.poll(() => figure.snapshot()).toMatchObject({ step: 4, playing: false });
  await listen(figure.element);
  await figure.set({ loop: true });
  await figure.element.evaluate((target) => target.play());
  const steps = () => page.evaluate(() => window.heard.map(([, { step }]) => step).join());
  await expect.poll(steps).toMatch(/4,[23]/);
  expect(await steps()).toMatch(/^[234,]+$/);
});

test("a reader's edit fires change and shows in the property alone", async ({ post, page }) => {
  const figure = await post(tag('from="b2" to="g7"'));
  await listen(figure.element);
  await figure.drag("b2", "c2");
  await figure.drag("g7", "g6");
  await figure.set({ readonly: true });
  await figure.drag("c2", "d2");
  expect(await heard(page, "change")).toMatchObject([
    ["change", { from: "c2" }],
    ["change", { to: "g6" }],
  ]);
  expect(await figure.get("from", "to")).toEqual(["c2", "g6"]);
  await expect(figure.element).toHaveAttribute("from", "b2");
  await figure.set({ from: "b2" });
  expect(await figure.get("from")).toEqual(["b2"]);
});

test("a bad option fires error with its fields, and the last good search stays", async ({
  post,
}) => {
  const { element } = await post(tag());
  for (const [options, code, option, part] of [...REFUSALS, ...FIGURE_REFUSALS]) {
    const seen = await element.evaluate(async (target, bad) => {
      const refusal = new Promise((resolve) => target.addEventListener("error", resolve));
      Object.assign(target, bad);
      const { detail, bubbles } = await refusal;
      const { steps } = target.snapshot;
      for (const name of Object.keys(bad)) target[name] = null;
      const endsWithCause = detail instanceof Error && detail.message.endsWith(detail.cause);
      return { ...detail, endsWithCause, bubbles, steps };
    }, options);
    const fields = { code, option, value: options[option], part };
    expect.soft(seen).toMatchObject({ ...fields, endsWithCause: true, bubbles: false, steps: 55 });
  }
});

test("the snapshot and the square event use chess names", async ({ post, page }) => {
  const figure = await post(tag('from="e2" to="e4" coordinates="xy1" step="1" readonly'));
  expect(await figure.snapshot()).toMatchObject({
    task: null,
    searches: [
      {
        event: { kind: "discover", side: "start", from: "e2", square: "d4", depth: 1 },
        frontier: ["f4", "g3", "g1", "c1", "c3", "d4"],
      },
    ],
  });
  await figure.seek(0);
  expect((await figure.snapshot()).searches).toMatchObject([{ event: null, frontier: ["e2"] }]);
  await listen(figure.element);
  await figure.cell("(4,5)").click();
  expect(await heard(page, "square", "change")).toEqual([["square", { square: "d5" }]]);
});

test("answer judges each pick, fires answer, and finishes the task", async ({ post, page }) => {
  await post(TASKS.map(([attributes]) => tag(attributes)).join(""));
  for (const [place, [attributes, squares, reasons, task]] of TASKS.entries()) {
    const element = page.locator("knight-moves").nth(place);
    await listen(element);
    const [verdicts, snapshot] = await element.evaluate(async (target, picks) => {
      const all = [];
      for (const square of picks) all.push(await target.answer(square));
      return [all, target.snapshot];
    }, squares);
    const expected = reasons.map((reason, at) => ({ square: squares[at], right: !reason, reason }));
    expect(verdicts, attributes).toMatchObject(expected);
    expect(snapshot).toMatchObject({ searches: [], task });
    expect(await heard(page, "answer", "finish")).toMatchObject([
      ...expected.map((verdict) => ["answer", verdict]),
      ...(task.done ? [["finish", {}]] : []),
    ]);
  }
});

test("each panel, marks, the caption and the code slot show, and lang chooses the words", async ({
  post,
}) => {
  const listing = '<pre slot="code">take();  // @expand\nadd();  // @discover</pre>';
  const figure = await post(tag('panels="none" step="1" grain="move"', listing));
  const { element } = figure;
  const shown = new Set([await element.ariaSnapshot()]);
  for (const panels of PANELS) {
    await figure.set({ panels });
    shown.add(await element.ariaSnapshot());
  }
  expect(shown.size).toBe(1 + PANELS.length);
  await figure.set({ panels: "code", marks: "e5=Q b2>c4:red", caption: "Two <b>ways</b>" });
  await expect(element.locator("[aria-current=step]")).toHaveText("take();");
  await expect(element.getByText("Two <b>ways</b>")).toBeVisible();
  await expect(element.getByRole("grid").getByRole("gridcell")).toHaveCount(64);
  await expect(cellOf(element, "e5")).toHaveAccessibleName(/Q/);
  await expect(cellOf(element, "b2")).toHaveAccessibleName(/c4/);
  await figure.set({ lang: "zh-CN" });
  await expect(cellOf(element, "a1")).toHaveAccessibleName(/\p{Script=Han}/u);
});

test("remote takes a deck's keys from step to until, and no further", async ({ post, page }) => {
  const figure = await post(tag('remote step="1" until="3"'));
  await page.evaluate(() => {
    window.turns = 0;
    document.addEventListener("keydown", () => window.turns++);
  });
  for (const key of ["PageDown", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  expect([await figure.step(), await page.evaluate(() => window.turns)]).toEqual([3, 1]);
});

test.describe("at twice the pixels, where thin text has its full colour", () => {
  test.use({ deviceScaleFactor: 2, reducedMotion: "reduce" });

  test("each CSS property colours or sizes what it names", async ({ post, page }) => {
    // Each channel is 0, 120 or 240, so that a tint of one is never taken for another.
    const colourOf = (name) =>
      [9, 3, 1].map((place) => (Math.floor((2 * COLOURS.indexOf(name) + 3) / place) % 3) * 120);
    const style = COLOURS.map((name) => `--knight-moves-${name}: rgb(${colourOf(name)})`).join(";");
    const { element } = await post(
      `<knight-moves from="b2" to="g7" blocked="h2" algorithm="bidirectional" step="end" style="width: 480px; ${style}"></knight-moves>`,
    );
    const shoot = async () => PNG.sync.read(await page.screenshot({ fullPage: true }));
    const ended = await shoot();
    // The frontier fades at the end.
    await element.evaluate((it) => it.seek(6));
    const searching = await shoot();
    const count = ({ data, width }, colour, box) => {
      let found = 0;
      for (let y = Math.ceil(2 * box.y); y < 2 * (box.y + box.height); y++) {
        for (let x = Math.ceil(2 * box.x); x < 2 * (box.x + box.width); x++) {
          const at = 4 * (y * width + x);
          found += colour.every((level, channel) => Math.abs(data[at + channel] - level) < 24);
        }
      }
      return found;
    };
    const squares = { "light-square": "h1", "dark-square": "a1", blocked: "h2", path: "f4" };
    Object.assign(squares, { start: "a5", target: "e8", "start-visited": "d1" });
    Object.assign(squares, { "target-visited": "g7", text: "b2" });
    for (const name of COLOURS) {
      const part = squares[name] ? cellOf(element, squares[name]) : element;
      const picture = name === "start" || name === "target" ? searching : ended;
      expect
        .soft(count(picture, colourOf(name), await part.boundingBox()), name)
        .toBeGreaterThan(100);
    }

    const button = element.getByRole("button").first();
    const size = () => button.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
    const usual = await size();
    await element.evaluate((it) => it.style.setProperty("--knight-moves-font-size", "24px"));
    await expect.poll(size).toBeCloseTo(1.5 * usual, 1);
  });
});
