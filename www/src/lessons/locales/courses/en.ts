import type { StageId } from "../../courses.js";

/** An `idea` is two sentences. A task says for itself what to do, and any other stage has a `step`. */
const stages: Record<StageId, { name: string; idea: string; step?: string }> = {
  "learn-route": {
    name: "Find a way",
    idea: "A knight jumps in an L: two squares one way, and then one across. Many ways lead to the flag, and we want the shortest.",
  },
  "learn-layers": {
    name: "Layer by layer",
    idea: "The squares one move away are layer 1, and the new ones that they reach are layer 2. Numbering layer by layer until you meet the flag is breadth-first search, or BFS.",
  },
  "learn-queue": {
    name: "Be the queue",
    idea: "A program looks at one square at a time, so those that it finds wait in a queue. All that your first pick finds go before any that your second finds.",
  },
  "learn-marks": {
    name: "Mark each square",
    idea: "BFS marks a square as it joins the queue, so that none joins twice. Without the marks, the same squares come back again and again.",
    step: "Press play: “discovered” counts each time that one joins.",
  },
  "learn-gaps": {
    name: "Fill the gaps",
    idea: "This is your search in Python: `depth` holds each square’s number, and `queue` those that wait. Having a number is the mark.",
    step: "Fill the four gaps, and press Run. Hint helps with each.",
  },
  "learn-mistake": {
    name: "Find the mistake",
    idea: "A search can look right, and still be wrong. Playing a small case that fails shows where.",
    step: "Press Run, follow the verdict, and mend one line.",
  },
  "learn-nothing": {
    name: "From nothing",
    idea: "Every BFS begins with the start in a queue, numbered 0. It takes from the front, and adds each new square at the back with the next number.",
    step: "Write it yourself, and press Run.",
  },
  "learn-grid": {
    name: "On a bare grid",
    idea: "In a contest or an interview, nobody hands you the moves. You list the jumps, and check that each lands on the grid and on no wall.",
    step: "Fill the gaps, and press Run.",
  },
  "learn-both-ends": {
    name: "From both ends",
    idea: "The further a search goes, the larger its layers are. So two short searches, one from each end, do less work than one long one.",
    step: "Press play, and compare how many squares each discovers.",
  },
  "learn-costs": {
    name: "Fewest is not cheapest",
    idea: "This piece walks up, down, left or right, and heavy ground costs more to land on. Now the way with the fewest moves may not be the cheapest.",
  },
  "learn-dijkstra": {
    name: "Be Dijkstra",
    idea: "Dijkstra’s search takes the cheapest waiting square, where BFS takes the oldest. No other way to that square can then be cheaper.",
  },
  "learn-write-dijkstra": {
    name: "Write Dijkstra",
    idea: "A heap gives out its least item first, so one of `(cost, square)` pairs takes the cheapest square for you. A square joins it when a way costs less than `best` has for it.",
    step: "Fill the gaps, and press Run. Hint helps with each.",
  },
  "learn-astar": {
    name: "Be A*",
    idea: "A* adds a guess that is never too high: the steps to the flag, as if no ground were heavy. So it heads for the flag, and lowers a square’s cost if it finds a cheaper way there.",
  },
  "learn-write-astar": {
    name: "Write A*",
    idea: "A* is Dijkstra’s search with another order in the heap: the cost so far, plus the estimate. The cost itself stays as it was.",
    step: "Fill the gaps, and press Run. Hint helps with each.",
  },
};

export const courses = {
  stages,
  rail: "Stages",
  restore: "Back to the stage",
  finished: (title: string) => `You have finished “${title}”.`,
  showIt: "Copy a link that shows it",
};
