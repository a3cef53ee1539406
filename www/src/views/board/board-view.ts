import type { Square } from "../../engine/square.js";
import type { Step } from "../../engine/step.js";
import { pictureOf } from "../../picture/board.js";
import { paintCanvas } from "../../picture/canvas.js";
import { damageOf } from "../../picture/damage.js";
import { hiddenAt } from "../../picture/hiding.js";
import { arriving, finaleOf } from "../../picture/motion.js";
import type { Palette } from "../../picture/palette.js";
import type { Picture, Point } from "../../picture/shape.js";
import type { Memory } from "../../picture/sketch.js";
import { isZoomable, Viewport } from "../../picture/viewport.js";
import type { State } from "../../state/state.js";
import { fitCanvas, sharpnessFor } from "../canvas.js";
import { watcher } from "../changes.js";
import { Grid } from "./grid.js";
import { Locator } from "./locator.js";
import { PointerInput } from "./pointer.js";
import type { Stage } from "./stage.js";

/** One board on the screen: a canvas, the grid over it, and their input. */
export class BoardView implements Stage {
  readonly element = document.createElement("div");
  readonly grid: Grid;
  readonly #canvas = this.element.appendChild(document.createElement("canvas"));
  readonly locator = new Locator(this.element);
  #box: Point = [0, 0];
  /** How much its ancestors enlarge it. */
  #scale = 1;
  /** What is on the canvas, and for which step; and the last step's picture, where motion begins. */
  #painted: { picture: Picture; step: Step; still: Picture; before: Picture } | undefined;
  #memory: Memory = {};
  readonly #hasLookChanged = watcher();

  constructor(
    readonly state: State,
    readonly which: number,
    readonly redraw: () => void,
  ) {
    this.element.className = "stage";
    this.#canvas.setAttribute("aria-hidden", "true");
    this.grid = new Grid(this);
    new PointerInput(this);
  }

  /** Reads the stage's size, which forces layout: call it only when that may have changed. */
  measure(): void {
    this.#box = [this.element.clientWidth, this.element.clientHeight];
    this.#scale = this.locator.scale;
  }

  get isRescaled(): boolean {
    return this.locator.scale !== this.#scale;
  }

  viewport(): Viewport | undefined {
    const { step, area } = this.state;
    if (!step || !this.#box[0] || !this.#box[1]) return undefined;
    const ratio = sharpnessFor(this.element, this.#box, this.#scale);
    return new Viewport(this.#box, ratio, step.problem, area);
  }

  /** `isOnlyPlaying` promises that time alone has passed since the last call. */
  draw(palette: Palette, isOnlyPlaying?: boolean): void {
    const { state, which } = this;
    const { step, boards, pointed, walk, arrival, draft, isTargetPending } = state;
    const [view, canvas] = [this.viewport(), this.#canvas];
    const context = canvas.getContext("2d");
    if (!view || !step || !boards || !context) return;
    const { ratio } = view;
    const isResized = fitCanvas(canvas, this.#box, ratio);
    // A compared board's title and bar line up with its squares.
    this.element.parentElement?.style.setProperty(
      "--inset",
      `0 ${this.#box[0] - view.x - view.width}px 0 ${view.x}px`,
    );
    this.element.classList.toggle("zoomable", isZoomable(view));
    const scene = {
      step,
      boards,
      which,
      hidden: hiddenAt(step, state.options.hide),
      marks: draft ? [...state.marks, draft] : state.marks,
      pointed: pointed?.square,
      cursor: this.grid.drawnCursor,
      walk,
      isTargetPending,
    };
    // Apart from these, how a square looks depends only on its cell.
    const causes = [
      palette,
      step.problem,
      step.map,
      step.task,
      scene.hidden.join(),
      isTargetPending,
      finaleOf(scene).faded,
      walk === null,
    ];
    const frame = [view.side, view.originX, view.originY, ...this.#box, ratio];
    const isNewLook = this.#hasLookChanged(...causes, ...frame);
    if (isNewLook) this.#memory = {};
    const last = this.#painted;
    const shown = (each?: Step): unknown => each?.recorded ?? each?.searches[which];
    const isAsBefore = isOnlyPlaying && !isNewLook && shown(last?.step) === shown(step);
    const still = (isAsBefore && last?.still) || pictureOf(scene, view, palette, this.#memory);
    const isSameStep = last?.step.number === step.number && last.step.task === step.task;
    const before = (isSameStep ? last.before : last?.picture) ?? still;
    const setOut = (square: Square): Point => {
      const [[x, y], [fromX, fromY]] = [
        view.centreOf(square),
        view.centreOf(boards.parent(which, square) ?? square),
      ];
      return [fromX - x, fromY - y];
    };
    const picture = arrival === null ? still : arriving(still, before, arrival, setOut);
    this.#painted = { picture, step, still, before };
    if (picture === last?.picture && isOnlyPlaying) return;
    // Clipping can shade an edge a little differently, so a picture at rest is painted whole.
    const isMoving = state.isPlaying || (walk ?? arrival) !== null;
    this.#paint(context, ratio, picture, isMoving && !isResized ? last?.picture : undefined);
  }

  #paint(context: CanvasRenderingContext2D, ratio: number, picture: Picture, over?: Picture): void {
    const [areas, shapes] = (over && damageOf(over, picture)) ?? [undefined, picture.shapes];
    if (areas?.length === 0) return;
    context.save();
    if (areas) {
      context.beginPath();
      for (const area of areas) {
        const [left = 0, top = 0, right = 0, bottom = 0] = area.map((edge) =>
          Math.round(edge * ratio),
        );
        context.rect(left, top, right - left, bottom - top);
      }
      context.clip();
    }
    context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    context.scale(ratio, ratio);
    paintCanvas(context, { ...picture, shapes });
    context.restore();
  }

  /** Gives the canvas's memory back. */
  release(): void {
    this.#canvas.width = 0;
  }
}
