import type { Task } from "../../engine/task.js";
import type { CourseName } from "../shell.js";

export type Explained = [name: string, gloss: string];

export const en = {
  toolNames: {
    share: "Share",
    lessons: "Lessons",
    worksheet: "Worksheet",
    judge: "Judge",
    write: "Write",
    grid: "Paste a grid",
  },
  noWriteOffline:
    "Write will not run in the saved file, since Python cannot start from one. For that, hand out the link.",
  courses: {
    "learn-fewest": ["The fewest moves", "From moving the knight to writing BFS"],
    "learn-cheapest": ["Less work, and the least cost", "Both ends, Dijkstra’s search and A*"],
  } satisfies Record<CourseName, Explained>,
  task: "Task",
  tasks: {
    route: ["Find a route", "Move the piece to the flag yourself"],
    layers: ["Find each layer", "Every square one move away, then two…"],
    queue: ["Run the queue", "Pick the square that BFS takes next"],
    priority: ["Take the least", "Pick the square that Dijkstra, A* or greedy takes next"],
  } satisfies Record<Task, Explained>,
  reach: {
    computer:
      "Nobody else can open this address: it works only on this computer. Send a picture, or this page in one file.",
    network: "This address is private: nobody outside your network can open it.",
  },
  systems: {
    chess: "Chess: a1",
    xy0: "(x, y) from 0",
    xy1: "(x, y) from 1",
    rc0: "(row, column) from 0",
    rc1: "(row, column) from 1",
    yx0: "(y, x) from 0",
    yx1: "(y, x) from 1",
    centred: "(x, y) from the centre",
  },
};
