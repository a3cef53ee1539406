import type { ExampleId } from "../../examples.js";

export type Captions = Record<ExampleId, [heading: string, point: string]>;

const captions: Captions = {
  corners: [
    "Corner to corner.",
    "BFS finishes each layer before the next, so its first arrival is by a shortest path.",
  ],
  "corners-task": ["Your turn.", "Find the layers yourself, until one of them holds the flag."],
  queue: [
    "A queue keeps the order.",
    "Squares join at the back and leave from the front. That alone finishes each layer before the next.",
  ],
  "no-way": [
    "No way through.",
    "No move reaches the middle of a 3×3 board. The queue runs empty, and that is the proof.",
  ],
  "no-way-task": [
    "Your turn.",
    "Run the queue on the same board, with the flag where the knight can reach it.",
  ],
  neighbour: [
    "Why a1 to b2 takes four.",
    "A knight changes colour on every move, so the answer is even; and b2 is not in layer 2.",
  ],
  "neighbour-task": [
    "Your turn.",
    "d4 and f6 have the same colour, so the answer is even. Will two moves do?",
  ],
  unmarked: [
    "Mistake: no marks.",
    "The answer is still 6, but 2,645 squares are queued on a board of 64.",
  ],
  "unmarked-task": [
    "Your turn.",
    "Do what that search forgot: pass over every square that already has a number.",
  ],
  "write-bfs": [
    "Write BFS.",
    "You have run it by hand. Now fill the gaps in its Python, and watch your own code search.",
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
  savings: [
    "What both ends save.",
    "Each point is many pairs. The saving is about half, until the board’s edges hem BFS in too. Choose a point, and watch one of its pairs.",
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
  "write-bidirectional": [
    "Write it from both ends.",
    "Keep two queues, and let each take a whole layer in turn.",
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
  "write-dijkstra": [
    "Write Dijkstra’s search.",
    "It is BFS with a heap for its queue. Stop when you take the flag, not when you first see it.",
  ],
  astar: [
    "A* aims at the flag.",
    "It adds an estimate of the moves left to each depth, and discovers 37 squares where BFS needs 145.",
  ],
  "astar-task": [
    "Your turn.",
    "An estimate knows nothing of walls. Find a shortest way round this one.",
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
  manhattan: [
    "An estimate that is too high.",
    "Manhattan counts files plus ranks, but a knight crosses three in a move. A* believes it, and answers 5 where 3 moves will do.",
  ],
  "manhattan-misses": [
    "Too high, over many pairs.",
    "Manhattan saves work only between distant squares, and there it often misses the shortest path.",
  ],
  "write-astar": [
    "Write A*.",
    "Add an estimate to Dijkstra’s priority, and make sure that it is never too high.",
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
  memory: [
    "What deepening saves.",
    "BFS holds a whole frontier, and deepening only one path. Count the squares discovered to see what it pays for that.",
  ],
  "write-mend": [
    "Mend a search that wanders.",
    "This program was meant to be BFS. Run it, see how it moves, and find the line to change.",
  ],
  "small-bound": [
    "A bound too small.",
    "The answer is 6, so at bound 5 the search finds nothing. That does not prove there is no way.",
  ],
  "small-bound-task": ["Your turn.", "Find one of the routes that lay just past the bound."],
  "loose-bound": [
    "The price of a loose bound.",
    "The target is one move away, yet at bound 32 branch and bound enters squares 42,689 times. Try a lower bound.",
  ],
  "loose-bound-task": [
    "Your turn.",
    "Any route that you find is a bound for that search. How tight can you make it?",
  ],
  bounds: [
    "What a loose bound costs.",
    "Over many pairs, each move of slack costs more work. At bound 32 it is 6 times the work of bound 5, for the same answers.",
  ],
  runaway: [
    "A runaway search.",
    "With an unlucky move order, branch and bound enters squares 23,266,054 times to find one move.",
  ],
  "runaway-task": [
    "Your turn.",
    "A queue never runs away, since it takes each square once. Run one to the flag.",
  ],
  "write-unbounded": [
    "Write a search that needs no bound.",
    "BFS stops at the first arrival, however far away that is. Write it from nothing.",
  ],
};

export const examples = {
  titles: {
    fewest: "The fewest moves",
    "both-ends": "From both ends",
    cheapest: "The least cost",
    estimates: "Estimates",
    stacks: "Depth first",
    bounds: "Branch and bound",
  },
  glosses: {
    fewest: "Layers, the queue, and why squares are marked",
    "both-ends": "What it saves, and two ways to get it wrong",
    cheapest: "Where BFS fails, and Dijkstra’s search",
    estimates: "A*, greedy search, and guessing too high",
    stacks: "A stack, deepening, and memory",
    bounds: "What a bound costs, too tight or too loose",
  },
  captions,
};
