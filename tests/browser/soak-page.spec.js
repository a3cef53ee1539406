// Seeded random actions on the page: through a lesson, and then all the way back by Undo.

import { Figure } from "./support/figure.js";
import { expect, test } from "./support/fixtures.js";
import { ACTIONS, KEYS, seeded } from "./support/seeded.js";

const LESSON = `# A soak
from=b2&to=g7&grain=layer | Watch.
to=c5&task=route&coordinates=rc0 | Try.
to=z99 | A bad line.
size=30&to=e5&algorithm=bfs+astar&marks=d4+b2>c4:red | Compare.
task=queue&seed=5 | Try again.
from=b4&to=g4&piece=wazir&costs=d1-e6=5&task=priority | And with costs.
view=distances | Look.`;
const GRIDS = [
  "S..#\n.#..\n...T",
  "[[0,0,0],[1,1,0],[1,1,0]]",
  "1 9 1\n1 5 1\n2 0 1",
  "S.\n.#.\n..",
];
const TYPED = {
  size: ["5", "12", "0", ""],
  from: ["b2", "z99"],
  blocked: ["c1-c3", "", "oops"],
  costs: ["a2-c3=4", "", "a1=0"],
  piece: ["wazir", "camel", "knigt"],
};
/** All that an edit can change. */
const EDITED = [
  ...["size", "from", "to", "blocked", "costs", "piece", "algorithm", "weight", "marks"],
  ...["coordinates", "task", "seed", "attempt", "view"],
];

function actionsOn(figure, random) {
  const { page } = figure;
  const pick = (choices) => choices[random(choices.length)];
  const click = (button) => async () => {
    const { x, y, width, height } = await figure.find(".stage").first().boundingBox();
    await page.mouse.click(x + (width * random(100)) / 100, y + (height * random(100)) / 100, {
      button,
    });
  };
  const press = (selector) => () =>
    page
      .locator(selector)
      .filter({ hasNotText: "Write" })
      .evaluateAll((all, place) => all[place % all.length]?.click(), random(99));
  const turn = () => page.keyboard.press(pick(["PageDown", "PageDown", "PageUp", "End"]));
  const paste = () =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, pick(GRIDS));
  const type = () => {
    const name = pick(Object.keys(TYPED));
    // A bare grid has no field for a piece or for costs.
    return page.locator(`#board [name=${name}]`).evaluateAll(([field], text) => {
      if (!field) return;
      field.value = text;
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type));
    }, pick(TYPED[name]));
  };
  return [
    turn,
    turn,
    () => page.keyboard.press(pick(KEYS.filter((key) => key !== "Tab"))),
    () => page.keyboard.press(pick(["ControlOrMeta+z", "ControlOrMeta+Shift+z"])),
    click("left"),
    click("left"),
    click("right"),
    paste,
    type,
    press(".lesson-bar > button:not(:last-child)"),
    press(".lesson-bar > button:not(:last-child)"),
    press(".modes button, .choices .menu button, [slot=tools] button, .notice button"),
    press("knight-moves .figure button"),
  ];
}

const slideIn = (page) => new URLSearchParams(page.url().split("#")[1]).get("slide");

/** Gives the slides that it has been on. */
async function soak(figure, count) {
  const { page } = figure;
  const random = seeded();
  const actions = actionsOn(figure, random);
  const slides = new Set();
  for (let action = 0; action < count; action++) {
    await actions[random(actions.length)]();
    await figure.drawn();
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    slides.add(slideIn(page));
  }
  // Half of two clicks is no problem yet.
  await page.keyboard.press("Escape");
  await figure.element.evaluate((element) => element.pause());
  return slides;
}

test(`${ACTIONS} random actions on a lesson give no error, and are all undone`, async ({
  open,
  page,
}) => {
  test.setTimeout(60_000 + ACTIONS * 800);
  const figure = await open(`lesson=${encodeURIComponent(LESSON)}`);
  const first = await figure.get(...EDITED);
  expect((await soak(figure, ACTIONS)).size).toBeGreaterThan(3);
  const last = await figure.get(...EDITED);

  const twin = await page.context().newPage();
  const inTwin = async () => {
    await twin.goto("about:blank");
    await twin.goto(page.url());
    return (await new Figure(twin).whenReady()).get(...EDITED);
  };
  await expect.poll(inTwin, { message: "the address keeps up", intervals: [1000] }).toEqual(last);
  await twin.close();

  const undo = figure.button("Undo the last change");
  const undone = await undo.evaluate(async (button) => {
    let count = 0;
    for (; button.ariaDisabled === "false"; count++) {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return count;
  });
  expect(undone).toBeGreaterThan(ACTIONS / 10);
  expect(await figure.get(...EDITED)).toEqual(first);
  await expect.poll(() => slideIn(page)).toBe("1");
});
