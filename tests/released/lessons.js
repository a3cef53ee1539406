// Lessons and examples, and what the release opened for each, as `optionsOf` writes it.

/** A lesson's text, and for some values of `slide=`, the figure and the words above it. */
export const LESSONS = [
  [
    "# Why a queue?\nfrom=b2&to=g7&grain=layer&step=2 | Near | first.\n\nto=c4&task=layers|Your turn.\nsize=5&task=queue&seed=7",
    [
      [1, "from=b2&to=g7&grain=layer at 2", "Why a queue?", "Near | first."],
      [2, "to=c4&task=layers at 0", "Your turn."],
      [3, "size=5&from=e2&to=e3&task=queue&seed=7 at 0", "Why a queue?"],
    ],
  ],
  [
    '\ufeff＃标题\r\nfrom＝c3＆to＝f8＆step＝4｜看这里\r\n\u200b\r\n  #TO=d4&amp;until=1 | "Quoted", and ""twice"" \\| so',
    [
      [1, "from=c3&to=f8 at 4", "标题", "看这里"],
      [2, "to=d4&until=1 at 0", '"Quoted", and ""twice"" \\| so'],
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

/** Links as the page wrote them and one typed by hand, with the figure and its caption. */
export const LESSON_LINKS = [
  [
    "from=b2&to=g7&grain=layer&step=3&lesson=%23+Why+a+queue%3F%0Afrom%3Db2%26to%3Dg7%26grain%3Dlayer%26step%3D2+%7C+Near+%7C+first.%0A%0Ato%3Dc4%26task%3Dlayers%7CYour+turn.%0Asize%3D5%26task%3Dqueue%26seed%3D7&slide=1",
    "from=b2&to=g7&grain=layer at 3",
    "Near | first.",
  ],
  ["lesson=to%3Db3|One%0Ato%3Dc2", "to=b3 at 0", "One"],
  [
    "length=163&lesson=%23+Week+two%0Afrom%3Db4%26to%3Dg4%26piece%3Dwazir%26costs%3Dd1-e6%253D5%26algorithm%3Ddijkstra%26grain%3Dlayer%26step%3D2%26until%3D2+%7C+Cheapest+first.%0Asize%3D5%26task%3Dpriority%26seed%3D1+%7C+%22Who%22+is+%3Cnext%3E%3F&slide=1",
    "from=b4&to=g4&costs=d1-e6=5&piece=wazir&algorithm=dijkstra&grain=layer&until=2 at 2",
    "Cheapest first.",
  ],
];

export const EXAMPLES = [
  ["corners", "to=h8&grain=layer"],
  ["corners-task", "to=c4&task=layers"],
  ["neighbour", "to=b2&grain=layer"],
  ["neighbour-task", "from=d4&to=f6&task=route"],
  ["both-ends", "from=b2&to=g7&algorithm=bfs bidirectional"],
  ["both-ends-task", "from=b1&to=h8&task=route&marks=f7 g6"],
  ["octagons", "size=81&from=ae41&to=ay41&algorithm=bfs bidirectional&grain=layer"],
  ["octagons-task", "size=13&from=g7&to=g8&task=layers"],
  ["astar", "size=13&from=c5&to=m10&algorithm=bfs astar&grain=layer"],
  ["astar-task", "to=f1&blocked=c1-d5&task=route"],
  ["loose-bound", "from=c7&to=a8&algorithm=dfs&bound=32&grain=layer"],
  ["loose-bound-task", "from=c7&to=h2&task=route"],
  ["small-bound", "to=h8&algorithm=dfs&bound=5&grain=layer"],
  ["small-bound-task", "to=h8&task=route"],
  ["no-way", "size=3&to=b2"],
  ["no-way-task", "size=3&to=c3&task=queue"],
  ["unmarked", "to=h8&algorithm=bfs-unmarked&grain=layer"],
  ["unmarked-task", "size=4&to=a4&task=layers"],
  ["wrong-depth", "to=a2&algorithm=bidirectional-wrong-depth"],
  ["wrong-depth-task", "to=a2&task=route"],
  ["by-square", "to=d1&piece=king&algorithm=bidirectional-by-square"],
  ["by-square-task", "to=d1&piece=king&task=layers"],
  [
    "runaway",
    "from=f2&to=h1&piece=1,2 2,1 -1,2 -2,1 1,-2 2,-1 -1,-2 -2,-1&algorithm=dfs&bound=31&grain=layer",
  ],
  ["runaway-task", "size=5&from=d5&to=c1&task=queue&seed=1"],
  ["not-cheapest", "from=b4&to=g4&costs=d1-e6=5&piece=wazir&grain=layer"],
  ["not-cheapest-task", "size=6&from=a2&to=f2&costs=c1-d3=4 c5-d6=2 e3=3&piece=wazir&task=route"],
  ["dijkstra", "from=b4&to=g4&costs=d1-e6=5&piece=wazir&algorithm=dijkstra&grain=layer"],
  [
    "dijkstra-task",
    "size=4&from=a2&to=d2&costs=b1-c2=4&piece=wazir&algorithm=dijkstra&task=priority",
  ],
  ["estimate", "from=b4&to=g4&costs=d1-e6=5&piece=wazir&algorithm=dijkstra astar&grain=layer"],
  ["estimate-task", "size=4&from=a2&to=d2&costs=b1-c2=4&piece=wazir&algorithm=astar&task=priority"],
  ["greedy", "from=b4&to=g4&costs=d1-e6=5&piece=wazir&algorithm=astar greedy&grain=layer"],
  ["greedy-task", "size=4&from=a2&to=d2&costs=b1-c2=4&piece=wazir&algorithm=greedy&task=priority"],
  ["stack", "size=4&from=b2&to=a2&piece=wazir&algorithm=dfs-marked"],
  ["stack-task", "size=6&from=a2&to=e3&blocked=b2-b5 d2-d5 e5&piece=wazir&task=route"],
  ["deepening", "from=b2&to=g7&algorithm=iddfs&grain=layer"],
  ["deepening-task", "size=4&to=c3&blocked=b2&piece=wazir&task=layers"],
];
