// The element's interface.

import { COLOURS, Figure } from "./support/figure.js";
import { article, expect, test } from "./support/fixtures.js";

const TAG = "<knight-moves></knight-moves>";

test("properties follow attributes and defaults, and playing writes none", async ({ post }) => {
  const figure = await post('<knight-moves size="9x10" from="Ｅ２" speed="500"></knight-moves>');
  expect(await figure.get("to", "bound", "loop", "step", "speed")).toEqual([
    "i10",
    6,
    false,
    0,
    500,
  ]);
  await figure.set({ to: "e4", readonly: true, speed: null });
  await figure.element.evaluate((element) => element.play());
  await expect.poll(async () => (await figure.outcome())?.path[0]).toBe("e2");
  expect(await figure.element.evaluate((element) => element.outerHTML)).toBe(
    '<knight-moves size="9x10" from="Ｅ２" to="e4" readonly=""></knight-moves>',
  );
  await figure.cell("a1").click();
  expect((await figure.outcome()).path[0]).toBe("e2");
});

test("methods move it, and its events fire on it alone", async ({ post }) => {
  const figure = await post('<knight-moves from="e2" to="e4"></knight-moves>');
  const heard = await figure.element.evaluate(async (element) => {
    const log = [];
    for (const type of ["step", "finish", "change", "error"]) {
      element.addEventListener(type, () => log.push(`${type} ${element.snapshot.step}`));
      document.addEventListener(type, () => log.push("bubbled"));
    }
    await element.next();
    await Promise.all([element.seek(2), element.seek(99)]);
    await element.previous();
    element.to = "nowhere";
    await new Promise(requestAnimationFrame);
    return log;
  });
  expect(heard).toEqual(["step 1", "step 3", "finish 3", "step 2", "error 2"]);
  expect(await figure.snapshot()).toEqual({
    step: 2,
    steps: 3,
    playing: false,
    growth: null,
    searches: [
      {
        algorithm: "bfs",
        counts: { discovered: 14, expanded: 2, peak: 12 },
        outcome: null,
        event: { kind: "discover", side: "start", from: "f4", square: "e6", depth: 2 },
        frontier: ["g3", "g1", "c1", "c3", "d4", "g6", "h5", "h3", "g2", "d3", "d5", "e6"],
      },
    ],
    task: null,
  });
});

test("changes made together are checked together", async ({ post, page }) => {
  const figure = await post(TAG);
  await figure.element.evaluate((element) => {
    element.addEventListener("error", () => reportError(new Error("checked too soon")));
    element.to = "t20";
    element.size = 20;
  });
  await figure.seek("end");
  expect((await figure.outcome()).moves).toBe(14);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a bad attribute is named in that element alone, as text, and mending it recovers", async ({
  post,
  page,
}) => {
  const figure = await post(TAG + TAG);
  const names = [
    "size",
    "from",
    "to",
    "blocked",
    "piece",
    "algorithm",
    "bound",
    "stop",
    "grain",
    "step",
    "until",
    "speed",
    "view",
    "panels",
    "theme",
    "coordinates",
    "task",
    "marks",
    "zoom",
  ];
  for (const name of names) {
    await figure.set({ [name]: "<img/src=x>" });
    await expect(page.getByRole("alert")).toContainText(`${name}="<img/src=x>"`);
    await expect(page.locator("img")).toHaveCount(0);
    expect(await figure.mark("h1"), "the last good picture stays").toEqual(COLOURS.light);
    await figure.set({ [name]: null });
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("Reset brings back the author's figure after a reader's edit", async ({ post }) => {
  const figure = await post(
    '<knight-moves from="b2" to="g7" step="7" panels="settings"></knight-moves>',
  );
  const authors = await figure.picture();
  await figure.element.evaluate((element) => {
    window.changes = [];
    element.addEventListener("change", () =>
      window.changes.push(`${element.from} ${element.algorithm}`),
    );
  });
  await expect(figure.button("Reset")).toHaveCount(0);
  await figure.drag("b2", "b3");
  await figure.button("Bidirectional").click();
  await expect(figure.element).toHaveAttribute("from", "b2");
  await figure.button("Reset").click();
  await figure.drawn();
  expect(await figure.picture()).toBe(authors);
  expect(await figure.page.evaluate(() => window.changes)).toEqual([
    "b3 bfs",
    "b3 bidirectional",
    "b2 bfs",
  ]);
});

test("it survives being moved, removed and added again, at the same step", async ({ post }) => {
  const figure = await post('<knight-moves style="width: 400px"></knight-moves>');
  await figure.seek(9);
  const before = await figure.picture();
  await figure.element.evaluate(async (element) => {
    document.body.append(element);
    await new Promise(requestAnimationFrame);
    element.remove();
    await new Promise(requestAnimationFrame);
    await element.seek(2);
    document.body.append(element);
  });
  await figure.drawn();
  expect([await figure.step(), await figure.picture()]).toEqual([9, before]);
});

test("it draws when its closed details opens", async ({ post, page }) => {
  const figure = await post(
    '<details><summary>More</summary><knight-moves step="1"></knight-moves></details>',
  );
  await page.locator("summary").click();
  await expect.poll(() => figure.mark("b3")).toEqual(COLOURS.start);
});

test("children show until it is ready; early properties and a second script are fine", async ({
  page,
  server,
}) => {
  await page.goto(server.add(article("<knight-moves><p>A picture</p></knight-moves>", "")));
  const figure = new Figure(page);
  await figure.set({ from: "e2", to: "e4", step: "end" });
  await expect(page.getByText("A picture")).toBeVisible();
  for (const copy of [1, 2]) await page.addScriptTag({ url: `knight-moves.js?${copy}` });
  await figure.whenReady();
  await expect(page.getByText("A picture")).toBeHidden();
  expect((await figure.outcome()).moves).toBe(2);
  await figure.set({ to: "f4" });
  expect((await figure.outcome()).moves).toBe(1);
});

test("the theme follows color-scheme, the attribute and custom properties as they change", async ({
  post,
  page,
}) => {
  const figure = await post('<knight-moves step="1"></knight-moves>');
  const style = (css) =>
    page.locator("main").evaluate((main, text) => main.setAttribute("style", text), css);
  await style("color-scheme: dark");
  await expect.poll(() => figure.mark("b3")).toEqual([127, 181, 255]);
  await figure.set({ theme: "light" });
  await expect.poll(() => figure.mark("b3")).toEqual(COLOURS.start);
  await style("--knight-moves-start: hsl(120 100% 20%)");
  await expect.poll(() => figure.mark("b3")).toEqual([0, 102, 0]);
});

test("a new theme is drawn in the next frame, with no other colours on the way", async ({
  post,
}) => {
  const figure = await post('<knight-moves step="1" theme="light"></knight-moves>');
  const [light, ...later] = await figure.element.evaluate(async (element) => {
    const picture = () => element.shadowRoot.querySelector("canvas").toDataURL();
    const pictures = [picture()];
    element.theme = "dark";
    while (pictures.length < 10) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      pictures.push(picture());
    }
    return pictures;
  });
  expect([later.includes(light), new Set(later).size]).toEqual([false, 1]);
});

test("in print it shows the finished search unless step is set, and then goes back", async ({
  post,
  page,
}) => {
  await post(`${TAG}<knight-moves step="3"></knight-moves>`);
  const steps = () =>
    page.locator("knight-moves").evaluateAll((all) => all.map((each) => each.snapshot.step));
  await page.evaluate(() => {
    addEventListener("beforeprint", () => {
      window.printed = [...document.querySelectorAll("knight-moves")].map(
        (each) => each.shadowRoot.querySelector(".counter").textContent,
      );
    });
  });
  await page.pdf();
  expect(await page.evaluate(() => window.printed)).toEqual(["55 / 55", "3 / 55"]);
  await expect.poll(steps).toEqual([0, 3]);
});

test("each event and outcome in the snapshot is the engine's own", async ({ post }) => {
  const { Search } = await (await import("../../dist/engine.js")).load();
  const figure = await post('<knight-moves grain="move" panels="none"></knight-moves>');
  const seen = new Set();
  for (const algorithm of ["bfs", "bidirectional", "dfs", "astar"]) {
    for (const [to, blocked] of [
      ["d4", "c2"],
      ["a2", "b1 b4"],
      ["d4", "a2 b1"],
    ]) {
      const options = { size: "4", to, blocked, piece: "horse", bound: "3", algorithm };
      const search = new Search(options);
      const expected = [[...search], search.outcome];
      await figure.set(options);
      const shown = await figure.element.evaluate((element, count) => {
        const events = Array.from({ length: count }, (_, step) => {
          element.seek(step + 1);
          return element.snapshot.searches[0].event;
        });
        return [events, element.snapshot.searches[0].outcome];
      }, expected[0].length);
      expect(shown).toEqual(expected);
      for (const { kind } of expected[0]) seen.add(kind);
    }
  }
  expect(seen.size).toBe(8);
});

test("answer rejects on a figure at rest that has no task", async ({ post }) => {
  const { element } = await post("<knight-moves></knight-moves>");
  await expect(element.evaluate((target) => target.answer("b3"))).rejects.toThrow("no task");
});
