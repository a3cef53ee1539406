import type { ExampleId } from "../../examples.js";

export type Captions = Record<ExampleId, [heading: string, point: string]>;

const captions: Captions = {
  corners: [
    "Corner to corner.",
    "BFS finishes each layer before the next, so its first arrival is by a shortest path.",
  ],
  "corners-task": ["Your turn.", "Find the layers yourself, until one of them holds the flag."],
  neighbour: [
    "Why a1 to b2 takes four.",
    "A knight changes colour on every move, so the answer is even; and b2 is not in layer 2.",
  ],
  "neighbour-task": [
    "Your turn.",
    "d4 and f6 have the same colour, so the answer is even. Will two moves do?",
  ],
  "both-ends": [
    "BFS against bidirectional.",
    "Two shallow searches discover 25 squares where one deep search needs 46.",
  ],
  "both-ends-task": [
    "Your turn.",
    "Think from both ends. Only the two ringed squares lead to the flag, so aim for one of them.",
  ],
  octagons: [
    "Why both ends pay.",
    "Two octagons of half the width cover about half the area: 637 squares against 1,214.",
  ],
  "octagons-task": [
    "Your turn.",
    "Layer 1 has 8 squares. Guess how many layer 2 has before you start, then find them.",
  ],
  astar: [
    "A* aims at the flag.",
    "It adds an estimate of the moves left to each depth, and discovers 37 squares where BFS needs 145.",
  ],
  "astar-task": [
    "Your turn.",
    "An estimate knows nothing of walls. Find a shortest way round this one.",
  ],
  "loose-bound": [
    "The price of a loose bound.",
    "The target is one move away, yet at bound 32 branch and bound enters squares 42,689 times. Try a lower bound.",
  ],
  "loose-bound-task": [
    "Your turn.",
    "Any route that you find is a bound for that search. How tight can you make it?",
  ],
  "small-bound": [
    "A bound too small.",
    "The answer is 6, so at bound 5 the search finds nothing. That does not prove there is no way.",
  ],
  "small-bound-task": ["Your turn.", "Find one of the routes that lay just past the bound."],
  "no-way": [
    "No way through.",
    "No move reaches the middle of a 3×3 board. The queue runs empty, and that is the proof.",
  ],
  "no-way-task": [
    "Your turn.",
    "Run the queue on the same board, with the flag where the knight can reach it.",
  ],
  unmarked: [
    "Mistake: no marks.",
    "The answer is still 6, but 2,645 squares are queued on a board of 64.",
  ],
  "unmarked-task": [
    "Your turn.",
    "Do what that search forgot: pass over every square that already has a number.",
  ],
  "wrong-depth": [
    "Mistake: the wrong depth.",
    "One wrong variable, and a path of 3 moves is reported as 2.",
  ],
  "wrong-depth-task": [
    "Your turn.",
    "Check an answer by walking it. Why could the colours have told you that 2 was wrong?",
  ],
  "by-square": [
    "Mistake: turns by square.",
    "The king needs 3 moves, but the sides first meet on a path of 4.",
  ],
  "by-square-task": ["Your turn.", "Give the king whole layers, and see which one holds the flag."],
  runaway: [
    "A runaway search.",
    "With an unlucky move order, branch and bound enters squares 23,266,054 times to find one move.",
  ],
  "runaway-task": [
    "Your turn.",
    "A queue never runs away, since it takes each square once. Run one to the flag.",
  ],
  "not-cheapest": [
    "Fewest is not cheapest.",
    "Landing in the marsh costs 5. BFS goes straight through in 5 moves that cost 13, but the way round costs 11.",
  ],
  "not-cheapest-task": [
    "Your turn.",
    "Going straight costs 11. Find the cheapest way to the flag.",
  ],
  dijkstra: [
    "Dijkstra: cheapest first.",
    "It always takes the square that has cost least so far, so when it takes the flag, at 11, nothing cheaper is left.",
  ],
  "dijkstra-task": [
    "Your turn.",
    "Take the cheapest waiting square each time. Which of the costly ones get a turn before the flag?",
  ],
  estimate: [
    "An estimate saves work.",
    "A* adds an estimate of what is left to the cost so far. For the same cost of 11, it discovers 45 squares to Dijkstra’s 56, and looks at only 24 to its 50.",
  ],
  "estimate-task": [
    "Your turn.",
    "The same small board, for A*: take the least cost plus estimate.",
  ],
  greedy: [
    "Trusting it too much.",
    "Greedy search goes by the estimate alone. It discovers only 17 squares, and pays 13 where A* pays 11.",
  ],
  "greedy-task": [
    "Your turn.",
    "Now take the least estimate, whatever it costs. The cheapest way costs 5: what does yours?",
  ],
  stack: [
    "A stack wanders.",
    "DFS always goes on from its newest square. The flag is next door, and the path that it finds has 11 moves.",
  ],
  "stack-task": [
    "Your turn.",
    "DFS sets off north, and its way through this maze has 17 moves. Find the shortest.",
  ],
  deepening: [
    "Deepening: the best of both.",
    "Depth-first rounds with a growing limit find the same 4 moves as BFS. They enter squares 173 times, but never hold more than 5.",
  ],
  "deepening-task": [
    "Your turn.",
    "Each round reaches one layer further. Find the layers: at which limit does a round first enter the flag?",
  ],
};

export const examples = {
  titles: { fewest: "The fewest moves", cheapest: "Costs, estimates and stacks" },
  captions,
};
