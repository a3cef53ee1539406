const moves = (count: number): string => `${count} move${count === 1 ? "" : "s"}`;

export const en = {
  worksheet: "Worksheet",
  count: "Problems",
  seed: "First seed",
  hasKey: "Add the key, on pages of its own",
  print: "Print",
  noPrinting:
    "The page around this frame does not let it print. Open the frame in a tab of its own.",
  project: "Show the first problem on the board",
  onPhone: (number: number) => `Problem ${number}, for a phone`,
  preview: "The first problem",
  badCount: (typed: string, most: number) =>
    `“${typed}” is not a number of problems from 1 to ${most}.`,
  summary: (problems: number, pages: number) =>
    `${problems} problem${problems === 1 ? "" : "s"} on ${pages} page${pages === 1 ? "" : "s"}, before any key.`,
  fewer: (problems: number) =>
    `This board has only ${problems} such problem${problems === 1 ? "" : "s"}.`,
  name: "Name",
  titles: {
    route: "Find a shortest route",
    layers: "Find each layer",
    queue: "Run the queue",
    cheapest: "Find a cheapest route",
    dijkstra: "Run Dijkstra’s algorithm",
    astar: "Run A*",
    greedy: "Run greedy search",
  },
  instructions: {
    priority:
      "Write the start in the queue. Cross out a square of least priority, and add each new square that is one move from it, with its priority. Write its cost so far on the board. Repeat until you cross out the flag.",
    cheapest:
      "Take the piece to the flag as cheaply as you can. Number the squares that it lands on.",
    route:
      "Take the piece to the flag in as few moves as you can. Number the squares that it lands on.",
    layers:
      "Write 1 on every square that is one move from the piece, then 2 on every blank square that is one move from a 1, and so on. Stop when you reach the flag.",
    queue:
      "Write the start in the queue. Cross out the first square, and add each new square that is one move from it, writing its depth on the board. Repeat until you cross out the flag.",
  },
  priorities: {
    dijkstra: (_weight: number) => "A square’s priority is its cost so far.",
    astar: (weight: number) =>
      `A square’s priority is its cost so far plus ${weight > 1 ? `${weight} times ` : ""}its estimate. If you reach it again more cheaply, queue it anew.`,
    greedy: (_weight: number) => "A square’s priority is its estimate.",
  },
  estimates: {
    wazir: "The estimate is the files to the flag plus the ranks to it.",
    king: "The estimate is the files to the flag or the ranks to it, whichever is more.",
    line: "With x files and y ranks to the flag, the estimate is √(x² + y²), rounded down.",
    other: (reach: number, stride: number) =>
      `With x files and y ranks to the flag, the estimate is the largest of x ÷ ${reach}, y ÷ ${reach} and (x + y) ÷ ${stride}, rounded up.`,
  },
  costs: "Landing on a hatched square costs the number on its weight, and on any other 1.",
  ignoreCosts: "Count moves, and ignore the weights.",
  walls: "It cannot land on a dark, crossed square.",
  problem: (from: string, to: string) => `From ${from} to ${to}`,
  seedOf: (seed: number) => `seed ${seed}`,
  room: { route: "Route", layers: "Layers, or the queue", queue: "Queue", priority: "Queue" },
  fewest: "Fewest moves",
  moves: "Moves on the path found",
  cost: "Cost of the path",
  key: "Key",
  keyNotes: {
    priority:
      "Each list gives the squares taken, crossed out and in one right order, and then those left waiting, each with its last priority. The board shows the costs so far. Squares that tie may go in any order, which changes what follows.",
    route: "Any route that is as good is right too.",
    layers: "The last layer is given whole, though a learner may stop at the flag.",
    queue:
      "Each list is the whole queue in one right order, by depth; squares that were taken are crossed out. Squares discovered from one square may come in any order, which changes what follows and how many are taken before the flag.",
  },
  costAnswer: (cost: number, route: string) => `Cost ${cost}: ${route}`,
  answer: (count: number, route: string) => `${moves(count)}: ${route}`,
};
