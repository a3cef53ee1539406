// Learn's two courses, which are built-in lessons. Links name their stages, so an id is for ever.

import type { Link } from "../shell/link.js";
import type { CourseName } from "../shell/shell.js";

const PUDDLE = { size: "5x3", from: "b2", to: "e2", piece: "wazir", costs: "c1-d2=3" };
const WATCHED = { grain: "layer", speed: "1", readonly: "" };
const CORNERS = { size: "5", from: "a1", to: "e3" };

const FEWEST = {
  "learn-route": { size: "5", from: "a1", to: "e4", task: "route" },
  "learn-layers": { ...CORNERS, task: "layers" },
  "learn-queue": { size: "4", from: "a1", to: "a3", task: "queue" },
  "learn-marks": {
    size: "4",
    from: "a1",
    to: "d1",
    algorithm: "bfs bfs-unmarked",
    hide: "path",
    ...WATCHED,
  },
  "learn-gaps": { ...CORNERS, write: "bfs:outline" },
  "learn-mistake": { ...CORNERS, to: "c1", write: "bfs:mistake-1" },
  "learn-nothing": { from: "b2", to: "g7", write: "bfs:empty" },
  "learn-grid": { size: "6", from: "a6", to: "f1", blocked: "b4 d3-d4", write: "grid:outline" },
} satisfies Record<string, Link>;

const CHEAPEST = {
  "learn-both-ends": { from: "b2", to: "g7", algorithm: "bfs bidirectional", ...WATCHED },
  "learn-costs": { ...PUDDLE, task: "route" },
  "learn-dijkstra": { ...PUDDLE, algorithm: "dijkstra", task: "priority" },
  "learn-write-dijkstra": { ...PUDDLE, write: "dijkstra:outline" },
  "learn-astar": { ...PUDDLE, algorithm: "astar", task: "priority" },
  "learn-write-astar": { ...PUDDLE, write: "astar:outline" },
} satisfies Record<string, Link>;

export const STAGES = { ...FEWEST, ...CHEAPEST };

export type StageId = keyof typeof STAGES;

export interface Course {
  /** As `example`, it opens the course where the learner left it. */
  name: CourseName;
  ids: StageId[];
}

export const COURSES: [Course, Course] = [
  { name: "learn-fewest", ids: Object.keys(FEWEST) as StageId[] },
  { name: "learn-cheapest", ids: Object.keys(CHEAPEST) as StageId[] },
];

export const isStageId = (id: string | undefined): id is StageId =>
  id !== undefined && Object.hasOwn(STAGES, id);

export const courseWith = (id: StageId): Course =>
  COURSES.find(({ ids }) => ids.includes(id)) ?? COURSES[0];
