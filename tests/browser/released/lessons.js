// What the release that brought lessons opened, as `slideOf` writes it. Add rows; change none.

/** A lesson's text, and for some values of `slide=`, the figure and the words above it. */
export const LESSONS = [
  [
    "# Why a queue?\nfrom=b2&to=g7&grain=layer&step=2 | Near | first.\n\nto=c4&task=layers|Your turn.\nsize=5&task=queue&seed=7",
    [
      [1, "from=b2&to=g7&grain=layer at 2", "Why a queue? Near | first."],
      [2, "to=c4&task=layers at 0", "Why a queue? Your turn."],
      [3, "size=5&from=e2&to=e3&task=queue&seed=7 at 0", "Why a queue?"],
    ],
  ],
  [
    '\ufeff＃标题\r\nfrom＝c3＆to＝f8＆step＝4｜看这里\r\n\u200b\r\n  #TO=d4&amp;until=1 | "Quoted", and ""twice"" \\| so',
    [
      [1, "from=c3&to=f8 at 4", "标题 看这里"],
      [2, "to=d4&until=1 at 0", '标题 "Quoted", and ""twice"" \\| so'],
    ],
  ],
  [
    'https://example.org/k/index.html?a=1#lang=zh&present&piece=horse&blocked=a2&to=b3&step=1\tA link\rexample=no-way&step=3\t"Look"\rto=c2\t"An open quote\rto=d2\tand its end"',
    [
      [1, "to=b3&blocked=a2&piece=horse at 1", "A link"],
      [2, "size=3&to=b2 at 3", '"Look"'],
      [3, "to=c2 at 0", '"An open quote'],
      [4, "to=d2 at 0", 'and its end"'],
    ],
  ],
  [
    "```\n| Options | Caption |\n|---|:--|\n| to=b3 | One |\n| to=z9 | Bad |\n| to=c2&view=paths | Three |\n```",
    [
      [1, "to=b3 at 0", "One"],
      [2, "to=b3 at 0", "One"],
      [3, "to=c2&view=paths at 0", "Three"],
      [4, "to=c2&view=paths at 0", "Three"],
    ],
  ],
  [
    'to=b3\t"Two\nlines"\nto=c2&step=1\tAfter them\nJust words\nto=d4&marks=d4+b2%3Ec4:red | Last',
    [
      [3, "to=c2 at 1", "After them"],
      [5, "to=d4&marks=d4 b2>c4:red at 0", "Last"],
    ],
  ],
];

/** Links as the page wrote them, and one written by hand. */
export const LESSON_LINKS = [
  [
    "from=b2&to=g7&grain=layer&step=3&lesson=%23+Why+a+queue%3F%0Afrom%3Db2%26to%3Dg7%26grain%3Dlayer%26step%3D2+%7C+Near+%7C+first.%0A%0Ato%3Dc4%26task%3Dlayers%7CYour+turn.%0Asize%3D5%26task%3Dqueue%26seed%3D7&slide=1",
    "1 / 3: from=b2&to=g7&grain=layer at 3",
  ],
  [
    "size=13&from=c5&to=m10&algorithm=bfs+astar&grain=layer&step=1&example=astar",
    "9 / 24: size=13&from=c5&to=m10&algorithm=bfs astar&grain=layer at 1",
  ],
  ["lesson=to%3Db3%0Ato%3Dc2", "1 / 2: to=b3 at 0"],
];

export const EXAMPLES = [
  ["corners", "1 / 24: to=h8&grain=layer at 0"],
  ["corners-task", "2 / 24: to=c4&task=layers at 0"],
  ["neighbour", "3 / 24: to=b2&grain=layer at 0"],
  ["neighbour-task", "4 / 24: from=d4&to=f6&task=route at 0"],
  ["both-ends", "5 / 24: from=b2&to=g7&algorithm=bfs bidirectional at 0"],
  ["both-ends-task", "6 / 24: from=b1&to=h8&task=route&marks=f7 g6 at 0"],
  ["octagons", "7 / 24: size=81&from=ae41&to=ay41&algorithm=bfs bidirectional&grain=layer at 0"],
  ["octagons-task", "8 / 24: size=13&from=g7&to=g8&task=layers at 0"],
  ["astar", "9 / 24: size=13&from=c5&to=m10&algorithm=bfs astar&grain=layer at 0"],
  ["astar-task", "10 / 24: to=f1&blocked=c1-d5&task=route at 0"],
  ["loose-bound", "11 / 24: from=c7&to=a8&algorithm=dfs&bound=32&grain=layer at 0"],
  ["loose-bound-task", "12 / 24: from=c7&to=h2&task=route at 0"],
  ["small-bound", "13 / 24: to=h8&algorithm=dfs&bound=5&grain=layer at 0"],
  ["small-bound-task", "14 / 24: to=h8&task=route at 0"],
  ["no-way", "15 / 24: size=3&to=b2 at 0"],
  ["no-way-task", "16 / 24: size=3&to=c3&task=queue at 0"],
  ["unmarked", "17 / 24: to=h8&algorithm=bfs-unmarked&grain=layer at 0"],
  ["unmarked-task", "18 / 24: size=4&to=a4&task=layers at 0"],
  ["wrong-depth", "19 / 24: to=a2&algorithm=bidirectional-wrong-depth at 0"],
  ["wrong-depth-task", "20 / 24: to=a2&task=route at 0"],
  ["by-square", "21 / 24: to=d1&piece=king&algorithm=bidirectional-by-square at 0"],
  ["by-square-task", "22 / 24: to=d1&piece=king&task=layers at 0"],
  [
    "runaway",
    "23 / 24: from=f2&to=h1&piece=1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1&algorithm=dfs&bound=31&grain=layer at 0",
  ],
  ["runaway-task", "24 / 24: size=5&from=d5&to=c1&task=queue&seed=1 at 0"],
];

/** The browser's storage, after a teacher had written a lesson. */
export const STORAGE = {
  "knight-moves-lesson": "# My class\nfrom=b2&to=g7&marks=d4&step=3 | Three steps in",
};
