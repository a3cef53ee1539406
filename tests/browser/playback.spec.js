// Playing, stepping and seeking.

import { IS_THOROUGH, sampled } from "../support/thorough.js";
import { expect, test } from "./support/fixtures.js";

const ALGORITHMS = [
  "bfs",
  "bidirectional",
  "dfs",
  "astar",
  "bfs-unmarked",
  "bidirectional-wrong-depth",
  "bidirectional-by-square",
];

/** Takes over the frames: `frames(count, milliseconds)` then runs that many, that far apart. */
const ownFrames = (page) =>
  page.evaluate(() => {
    let waiting = [];
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.runFrames = (count, milliseconds) => {
      for (let frame = 0; frame < count; frame++) {
        const callbacks = waiting;
        waiting = [];
        now += milliseconds;
        for (const callback of callbacks) callback(now);
      }
      return document.querySelector("knight-moves").snapshot.step;
    };
    document.querySelector("knight-moves").play();
    window.runFrames(1, 0);
  });

for (const hertz of [60, 144]) {
  test(`three seconds at ${hertz} Hz and 7 steps a second is step 21`, async ({ post, page }) => {
    await post('<knight-moves speed="7"></knight-moves>');
    await ownFrames(page);
    expect(await page.evaluate((rate) => window.runFrames(3 * rate, 1000 / rate), hertz)).toBe(21);
  });
}

test("a run lasts about ten seconds, and does not leap after a hidden tab", async ({
  post,
  page,
}) => {
  await post("<knight-moves></knight-moves>");
  await ownFrames(page);
  expect(await page.evaluate(() => window.runFrames(240, 1000 / 60))).toBe(22);
  expect(await page.evaluate(() => window.runFrames(1, 60_000))).toBe(22);
  expect(await page.evaluate(() => window.runFrames(360, 1000 / 60))).toBe(55);
});

test("step and until loop one idea, or stop there without loop", async ({ post, page }) => {
  const figure = await post('<knight-moves step="3" until="5" speed="4" loop></knight-moves>');
  await ownFrames(page);
  const seen = await page.evaluate(() =>
    Array.from({ length: 500 }, () => window.runFrames(1, 10)),
  );
  expect(seen.filter((step, place) => step !== seen[place - 1]).slice(0, 7)).toEqual([
    3, 4, 5, 3, 4, 5, 3,
  ]);
  await figure.element.evaluate((element) => element.removeAttribute("loop"));
  expect(await page.evaluate(() => window.runFrames(500, 10))).toBe(5);
  expect((await figure.snapshot()).playing).toBe(false);
});

test("the buttons, the timeline, the grain and the speed all work", async ({ follow, page }) => {
  const figure = await follow("from=b2&to=g7");
  const counter = figure.find(".counter");
  for (const [name, text] of [
    ["Skip to the end", "20 / 20"],
    ["Previous step", "19 / 20"],
    ["Restart", "0 / 20"],
    ["Next step", "1 / 20"],
  ]) {
    await (name.endsWith("step") ? figure.button(name).click() : figure.pace(name));
    await expect(counter).toHaveText(text);
  }
  await expect(figure.find(".timeline i")).toHaveCount(3);
  await page.getByRole("slider").fill("7");
  await figure.pace("Layer");
  await expect(counter).toHaveText("2 / 4");
  await figure.pace("Square");
  await expect(counter).toHaveText("7 / 20");
  await figure.button("Pace").click();
  await expect(page.getByLabel("Speed")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Speed").selectOption("0.5");
  await page.keyboard.press("Escape");
  expect(await figure.get("speed")).toEqual([0.5]);
  await follow("speed=0.001");
  await figure.button("Play").click();
  expect((await figure.snapshot()).playing).toBe(true);
  await figure.button("Pause").click();
  expect((await figure.snapshot()).playing).toBe(false);
});

for (const algorithm of sampled(ALGORITHMS, 4)) {
  test(`${algorithm}: a step's state, words and picture do not depend on the way there`, async ({
    post,
  }) => {
    const tag = `<knight-moves algorithm="${algorithm}" blocked="c5 e4" panels="narration queue code counts"></knight-moves>`;
    const figure = await post(tag);
    const differences = await figure.element.evaluate(
      async (element, trials) => {
        let seed = 439;
        const random = (below) => {
          seed = (seed * 48_271) % 2_147_483_647;
          return seed % below;
        };
        const look = ({ shadowRoot: root, snapshot }) =>
          JSON.stringify([
            snapshot,
            root.querySelector(".side").textContent,
            root.querySelector("canvas").toDataURL(),
          ]);
        const found = [];
        for (const grain of ["move", "square", "layer"]) {
          element.grain = grain;
          for (let trial = 0; trial < trials; trial++) {
            const step = random(element.snapshot.steps);
            await element.seek(random(element.snapshot.steps + 2));
            await element.seek(step + 1);
            await element.previous();
            const direct = Object.assign(element.cloneNode(), { step });
            element.before(direct);
            await direct.ready;
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            if (look(direct) !== look(element)) found.push(`${grain} ${step}`);
            direct.remove();
          }
        }
        return found;
      },
      IS_THOROUGH ? 3 : 1,
    );
    expect(differences).toEqual([]);
  });
}

test("a DFS of millions of squares can be paused, scrubbed and abandoned", async ({
  open,
  page,
}) => {
  const moves = "1,2+2,1+-1,2+-2,1+1,-2+2,-1+-1,-2+-2,-1";
  const figure = await open(`from=f2&to=h1&piece=${moves}&algorithm=dfs&bound=29`);
  const stopped = await figure.element.evaluate(async (element) => {
    const far = element.seek("end");
    while (element.snapshot.step === 0) await new Promise(requestAnimationFrame);
    element.pause();
    await far;
    return element.snapshot;
  });
  expect(stopped.steps).toBe(null);
  await figure.seek("end");
  expect((await figure.snapshot()).searches[0].counts.discovered).toBe(2_690_566);
  await page.getByRole("slider").fill("1234567");
  await expect(figure.find(".counts")).toContainText("1,234,567");
  await figure.choose("Breadth-first search");
  await expect(figure.find(".headline")).toContainText("takes 1 move");
});

test("a board that is repainted in parts while it plays looks as one painted whole", async ({
  post,
}) => {
  for (const options of [
    'size="26" algorithm="bidirectional"',
    'algorithm="dfs"',
    'algorithm="astar" grain="move"',
    // The first search ends while its squares still travel, and the second plays on.
    'algorithm="bidirectional bfs" step="6" speed="19"',
  ]) {
    const figure = await post(`<knight-moves ${options} speed="40"></knight-moves>`);
    const share = await figure.element.evaluate(async (element) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const pixels = () =>
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      element.play();
      const inParts = await new Promise((resolve) =>
        element.addEventListener("step", ({ detail }) => {
          if (detail.step < 40) return;
          resolve(pixels());
          element.pause();
        }),
      );
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      return (
        pixels().filter((value, at) => Math.abs(value - inParts[at]) > 40).length / inParts.length
      );
    });
    expect(share, options).toBeLessThan(0.00005);
  }
});
