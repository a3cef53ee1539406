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
    "The target is one move away. DFS enters squares 42,689 times at bound 32, and 8,070 at bound 6.",
  ],
  "loose-bound-task": [
    "Your turn.",
    "Any route that you find is a bound for DFS. How tight can you make it?",
  ],
  "small-bound": [
    "A bound too small.",
    "The answer is 6, so at bound 5 DFS finds nothing. That does not prove there is no way.",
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
    "With an unlucky move order, DFS enters squares 23,266,054 times to find one move.",
  ],
  "runaway-task": [
    "Your turn.",
    "A queue never runs away, since it takes each square once. Run one to the flag.",
  ],
};

export const examples = {
  titles: { fewest: "The fewest moves" },
  captions,
};
