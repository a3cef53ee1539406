// The link parameters of the second release. Add rows; change none.

import { stateOf } from "./released/state.js";
import { expect, test } from "./support/fixtures.js";

const SEARCHES = [
  ["from=0,0&to=3,4&coordinates=xy0&step=5", "0,0>3,4 search square 5/9 | bfs 24/5/19"],
  [
    "from=1,1&to=8,8&coordinates=rc1&blocked=2,3+4,4-5,5&step=end",
    "1,1>8,8 search square 48/48 | bfs 59/48/27 found 6 a8 b6 c8 e7 f5 g3 h1",
  ],
  [
    "from=0,0&to=-3,2&coordinates=centred&size=9&algorithm=astar&step=end",
    "0,0>-3,2 search square 5/5 | astar 26/5/22 found 3 e5 c6 d8 b7",
  ],
  [
    "piece=-2,1+1,2+2,-1+-1,-2&coordinates=rc0&from=d4&to=g5&step=4",
    "d4>g5 search square 2/2 | bfs 7/2/5 found 2 d4 e6 g5",
  ],
  ["from=d4&to=none&grain=layer&step=end", "d4>none search layer 5/5 | bfs 64/64/36 explored"],
  ["size=3&to=none&step=end", "a1>none search square 8/8 | bfs 8/8/2 explored"],
];

test("a stored link opens the same search at the same step", async ({ open }) => {
  for (const [link, state] of SEARCHES) {
    const { element } = await open(link);
    await expect.soft.poll(() => element.evaluate(stateOf), link).toBe(state);
  }
});

test("a stored task opens on the same squares", async ({ open }) => {
  for (const [link, kind, start, target] of [
    ["task=layers&seed=1", "layers", "f5", "a3"],
    ["task=route&seed=3", "route", "g6", "a8"],
    // Squares that are given win over the seed.
    ["from=b2&to=g7&task=layers&seed=3", "layers", "b2", "g7"],
    ["task=queue&size=5&to=c3&from=a1", "queue", "a1", "c3"],
  ]) {
    const figure = await open(link);
    expect
      .soft((await figure.snapshot()).task, link)
      .toMatchObject({ kind, done: false, right: 0 });
    await expect.soft(figure.cell(start), link).toHaveAttribute("aria-label", /, start/);
    await expect.soft(figure.cell(target), link).toHaveAttribute("aria-label", /, target/);
  }
});

test("what an author set is shown, and stays in the address", async ({ open, page }) => {
  const parts = [
    "size=40",
    "coordinates=rc0",
    "marks=d4+e5%3DA+b2%3Ec4:red",
    "zoom=c3-h8",
    "caption=Look+%26+see",
    "panels=question+play+slider",
    "until=9",
    "remote",
  ];
  const figure = await open(parts.join("&"));
  expect(await figure.get("marks", "zoom", "until", "remote")).toEqual([
    "d4 e5=A b2>c4:red",
    "c3-h8",
    9,
    true,
  ]);
  await expect(page.getByText("Look & see")).toBeVisible();
  await expect(page.getByText("(39,0)").first()).toBeAttached();
  await figure.seek(1);
  await expect
    .poll(() => new URL(page.url()).hash.slice(1).split("&"))
    .toEqual(expect.arrayContaining([...parts, "step=1"]));
});

test("`tab` and `code` open the same panel, in an iframe too", async ({ open, page }) => {
  for (const [link, text] of [
    ["from=b2&to=g7&code=cpp", "#include"],
    ["from=b2&to=g7&tab=code&code=python", "deque"],
    ["from=b2&to=g7&code=python&embed", "deque"],
  ]) {
    const figure = await open(link);
    await expect.soft(figure.find(".figure"), link).toContainText(text);
  }
  const figure = await open("from=b2&to=g7&present&tab=none");
  await expect(figure.button("Code")).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
