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
    priority: "Take the least",
  },
  instructions: {
    priority:
      "Write the start in the queue. Cross out a square of least priority, and add the squares that it discovers, each with its priority. Repeat until you cross out the flag.",
    route:
      "Take the piece to the flag in as few moves as you can. Number the squares that it lands on.",
    layers:
      "Write 1 on every square that is one move from the piece, then 2 on every blank square that is one move from a 1, and so on. Stop when you reach the flag.",
    queue:
      "Write the start in the queue. Cross out the first square, and add each new square that is one move from it, writing its depth on the board. Repeat until you cross out the flag.",
  },
  pieces: {
    knight: "A knight goes two squares one way and one across.",
    horse:
      "A horse goes two squares one way and one across, unless the first square of the two is blocked.",
    king: "A king goes one square in any of the eight directions.",
    camel: "A camel goes three squares one way and one across.",
    zebra: "A zebra goes three squares one way and two across.",
  } as Record<string, string>,
  leaper: (lengths: string) => `The piece jumps (${lengths}) in any direction, either way round.`,
  moveList: (list: string, isByRow: boolean) =>
    `The piece’s moves, as ${isByRow ? "rows down and columns right" : "squares right and up"}: ${list}.`,
  walls: "It cannot land on a dark, crossed square.",
  problem: (from: string, to: string) => `From ${from} to ${to}`,
  seedOf: (seed: number) => `seed ${seed}`,
  room: { route: "Route", layers: "Layers, or the queue", queue: "Queue", priority: "Queue" },
  fewest: "Fewest moves",
  key: "Key",
  keyNotes: {
    priority: "Each list is one right order. Squares that tie may be taken in any order.",
    route: "Any route with as few moves is right too.",
    layers: "The last layer is given whole, though a learner may stop at the flag.",
    queue:
      "Each list is one right order. Squares discovered from one square may come in any order, which changes what follows and how many are taken before the flag.",
  },
  answer: (count: number, route: string) => `${moves(count)}: ${route}`,
};
