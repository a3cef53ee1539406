import { COUNTS } from "../engine/growth.js";
import { GRAINS, HIDEABLE, VIEWS } from "../engine/step.js";
import { TASKS } from "../engine/task.js";
import {
  choice,
  flag,
  forCore,
  list,
  optionalChoice,
  plainText,
  type Row,
  speed,
  step,
} from "./option-readers.js";

const PANELS = [
  "controls",
  "narration",
  "legend",
  "queue",
  "code",
  "counts",
  "tree",
  "settings",
  "question",
  "prompt",
  "play",
  "slider",
  "grain",
  "speed",
] as const;
export type Panel = (typeof PANELS)[number];

/**
 * Every option of the element and of links, in the order that links write them. The build turns
 * each comment into the property's documentation, and `@as` into its type where that is not text.
 */
export const OPTIONS = {
  /**
   * `8`, or `9x10` for files × ranks. Each side is 1 to 4,096.
   * @as string | number
   */
  size: forCore("8"),
  /** The start. The default is a1. */
  from: forCore("a1"),
  /**
   * The target, or `none` to search until the queue is empty. The default is the far corner.
   * @as string | null
   */
  to: forCore(null),
  /** Blocked squares, such as `b3 d1-e6 random:20:7 !c4`. */
  blocked: forCore(""),
  /** What landing on squares costs, from 1 to 9, such as `d4=5 d1-e6=3`. The rest cost 1. */
  costs: forCore(""),
  /** `knight`, `horse`, `king`, `wazir`, `camel`, `zebra`, a leaper such as `1,4`, or a list of moves. */
  piece: forCore("knight"),
  /** One algorithm, or up to four with spaces between. Each may have its setting: `dfs:5 astar:3`. */
  algorithm: forCore("bfs"),
  /**
   * The most moves that `dfs` may use, up to 1,000.
   * @as number
   */
  bound: { ...forCore("6"), isNumeric: true },
  /**
   * From 1 to 9: `astar` takes the least cost + weight × estimate.
   * @as number
   */
  weight: { ...forCore("1"), isNumeric: true },
  /**
   * When `bfs` ends.
   * @as "discovered" | "dequeued"
   */
  stop: forCore("discovered"),
  /**
   * How squares are shown, and how pairs and lists of moves are read.
   * @as "chess" | "xy0" | "xy1" | "rc0" | "rc1" | "centred" | "yx0" | "yx1"
   */
  coordinates: forCore("chess"),
  /**
   * What the reader is asked to do, in place of watching.
   * @as "route" | "layers" | "queue" | "priority" | null
   */
  task: { ...optionalChoice(TASKS), needsNewRun: true },
  /**
   * With a task, chooses `from` and `to` where they are absent. 0 to 4,294,967,295.
   * @as number | null
   */
  seed: { ...forCore(null), isNumeric: true },
  /** What the reader has done in the task, such as `c2 b3 hint d4 undo`. It is judged anew. */
  attempt: { ...forCore(""), needsNewRun: false },
  /** Rings, labels and arrows, such as `d4 e5=A b2>c4:red`. */
  marks: { ...forCore(""), needsNewRun: false },
  /** `auto` frames the search on a large board; or `all`, or a rectangle such as `c3-h8`. */
  zoom: { ...forCore("auto"), needsNewRun: false },
  /** Any of `numbers visited frontier path`, to leave off the board, its legend and its exports. */
  hide: list(HIDEABLE, ""),
  /** Plain text, shown with the figure and in its exports. */
  caption: plainText,
  /**
   * The search, a heat map of distances, all shortest paths, or a chart of how the work grows.
   * @as "search" | "distances" | "paths" | "growth"
   */
  view: { ...choice(VIEWS, "search"), needsNewRun: true },
  /**
   * What the growth chart runs over: pairs by their fewest moves, open boards, or bounds for `dfs`.
   * @as "distance" | "size" | "bound"
   */
  over: forCore("distance"),
  /**
   * What the growth chart counts.
   * @as "discovered" | "expanded" | "peak"
   */
  count: choice(COUNTS, "discovered"),
  /**
   * How many pairs each point of the growth chart gets, up to 1,000; or `all`, on up to 100 squares.
   * @as number | "all"
   */
  pairs: { ...forCore("50"), isNumeric: true },
  /**
   * How much one step is.
   * @as "move" | "square" | "layer"
   */
  grain: choice(GRAINS, "square"),
  /**
   * The step where it opens. `snapshot` has the current one.
   * @as number | "end"
   */
  step: step("0"),
  /**
   * The step where playing stops, or loops back to `step`.
   * @as number | "end"
   */
  until: step("end"),
  /**
   * Steps a second. Without it a run lasts about ten seconds.
   * @as number | null
   */
  speed,
  /** Any of `question prompt controls narration legend queue code counts tree settings`, or `none`. The parts of `controls` are `play slider grain speed`. */
  panels: list(PANELS, "controls narration legend"),
  /**
   * `auto` follows the inherited `color-scheme`.
   * @as "auto" | "light" | "dark"
   */
  theme: choice(["auto", "light", "dark"], "auto"),
  /**
   * Plays once it is in view.
   * @as boolean
   */
  autoplay: flag,
  /**
   * Plays from `step` to `until` again and again.
   * @as boolean
   */
  loop: flag,
  /**
   * The reader cannot move the pieces.
   * @as boolean
   */
  readonly: flag,
  /**
   * Takes a slide deck's keys while it is the most visible figure.
   * @as boolean
   */
  remote: flag,
} satisfies Record<string, Row<unknown>>;
