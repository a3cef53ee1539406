// The element of version 0.1.0, through its public interface alone. Add checks; change none.

import { PNG } from "pngjs";
import { COLOURS, EVENTS, OPTIONS, REFUSALS } from "./released/names.js";
import { expect, test } from "./support/fixtures.js";

const TAG = "<knight-moves></knight-moves>";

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

async function drag(element, from, to) {
  await cellOf(element, from).hover();
  const { x, y, width, height } = await cellOf(element, to).boundingBox();
  const { mouse } = element.page();
  await mouse.down();
  await mouse.move(x + width / 2, y + height / 2);
  await mouse.up();
}

test("each option has its default, follows its attribute, and writes it", async ({ post }) => {
  const { element } = await post(TAG);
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
  const figure = await post('<knight-moves loop="false" readonly="readonly"></knight-moves>');
  await figure.set({ size: 12, bound: "5", step: "end", until: "7", autoplay: false });
  const expected = { size: "12", to: "l12", bound: 5, step: "end", until: 7 };
  Object.assign(expected, { autoplay: false, loop: false, readonly: true });
  expect(await figure.get(...Object.keys(expected))).toEqual(Object.values(expected));
});

test("the methods move it, and step and finish say so", async ({ post, page }) => {
  const { element } = await post('<knight-moves from="e2" to="e4" speed="0.01"></knight-moves>');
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
  expect(await page.evaluate(() => window.heard)).toMatchObject([
    ["step", { step: 1 }],
    ["step", { step: 3 }],
    ["finish", {}],
    ["step", { step: 2 }],
    ["step", { step: 0 }],
  ]);
});

test("autoplay plays from step to until, and loop goes round", async ({ post, page }) => {
  const figure = await post('<knight-moves step="2" until="4" speed="20" autoplay></knight-moves>');
  await expect.poll(() => figure.snapshot()).toMatchObject({ step: 4, playing: false });
  await listen(figure.element);
  await figure.set({ loop: true });
  await figure.element.evaluate((target) => target.play());
  const steps = () => page.evaluate(() => window.heard.map(([, { step }]) => step).join());
  await expect.poll(steps).toMatch(/4,[23]/);
  expect(await steps()).toMatch(/^[234,]+$/);
});

test("a reader's edit fires change and shows in the property alone", async ({ post, page }) => {
  const figure = await post('<knight-moves from="b2" to="g7"></knight-moves>');
  await listen(figure.element);
  await drag(figure.element, "b2", "c2");
  await drag(figure.element, "g7", "g6");
  await figure.set({ readonly: true });
  await drag(figure.element, "c2", "d2");
  expect(await page.evaluate(() => window.heard)).toMatchObject([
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
  const { element } = await post(TAG);
  for (const [options, code, option, part, limit] of [
    ...REFUSALS,
    [{ algorithm: "bfs dfs astar bfs dfs" }, "compare-limit", "algorithm", "5", "4"],
    [{ step: "soon" }, "not-a-step", "step", "soon", ""],
    [{ until: "-1" }, "not-a-step", "until", "-1", ""],
    [{ speed: "0" }, "not-a-speed", "speed", "0", ""],
    [{ view: "top" }, "not-a-choice", "view", "top", "search, distances, paths"],
    [{ grain: "fine" }, "not-a-choice", "grain", "fine", "move, square, layer"],
    [{ theme: "blue" }, "not-a-choice", "theme", "blue", "auto, light, dark"],
    [{ panels: "queue map" }, "not-a-choice", "panels", "map", "narration"],
  ]) {
    const seen = await element.evaluate(async (target, bad) => {
      const heard = new Promise((resolve) => target.addEventListener("error", resolve));
      Object.assign(target, bad);
      const { detail, bubbles } = await heard;
      const { steps } = target.snapshot;
      for (const name of Object.keys(bad)) target[name] = null;
      return {
        ...detail,
        message: detail.message,
        isError: detail instanceof Error,
        bubbles,
        steps,
      };
    }, options);
    expect.soft(seen).toMatchObject({
      code,
      option,
      value: options[option],
      part,
      limit: expect.stringContaining(limit),
      message: expect.stringContaining(`${option}="`),
      isError: true,
      bubbles: false,
      steps: 55,
    });
  }
});

test("each released panel shows more than none does, and lang chooses the words", async ({
  post,
}) => {
  const figure = await post('<knight-moves step="3" panels="none"></knight-moves>');
  const bare = await figure.element.ariaSnapshot();
  const shown = new Set([bare]);
  const panels = "controls narration legend queue code counts tree settings".split(" ");
  for (const panel of panels) {
    await figure.set({ panels: panel });
    shown.add(await figure.element.ariaSnapshot());
  }
  expect(shown.size).toBe(1 + panels.length);
  await expect(figure.element.getByRole("grid").getByRole("gridcell")).toHaveCount(64);
  await expect(cellOf(figure.element, "a1")).toHaveAccessibleName(/start/);
  await figure.set({ lang: "zh-CN" });
  await expect(cellOf(figure.element, "a1")).toHaveAccessibleName(/起点/);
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
