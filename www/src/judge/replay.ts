import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { squareNamed } from "#core";
import type { BadStep } from "#judge";
import { nameOf, type Square } from "../engine/square.js";
import { paintCanvas } from "../picture/canvas.js";
import { pictureOfSquares } from "../picture/given.js";
import type { Notes } from "../picture/scene.js";
import type { Values } from "../state/options.js";
import { iconButton } from "../views/widgets.js";
import type { Reviewed } from "./review.js";
import type { Host } from "./source.js";

/** A short log plays a step at this pace, and a long one in this many frames. */
const FRAME_MS = 300;
const MOST_FRAMES = 30;
/** Flaws of the text, which say nothing of the search. */
const UNREAD = ["unreadable", "needs-coordinates"];

interface Shown {
  log: Reviewed;
  values: Values;
  /** The step that ends it, if that is bad and names a square. */
  bad: BadStep | null;
  length: number;
}

/** A student's search on a board, a step at a time, up to its first bad step. */
export class Replay {
  #shown: Shown | null = null;
  /** How many steps are on the board. */
  #taken = 0;
  #timer: ReturnType<typeof setInterval> | null = null;
  #canvas: HTMLCanvasElement | undefined;
  readonly #sizes = new ResizeObserver(() => this.#paint());

  constructor(readonly host: Host) {
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#paint());
  }

  clear(): void {
    this.#pause();
    this.#shown = null;
  }

  open(log: Reviewed, values: Values, plays: boolean): void {
    const { verdict } = log.report;
    const isRead = (step: BadStep): boolean => !UNREAD.includes(step.flaw.kind);
    const bad = verdict.kind === "wrong" && isRead(verdict) ? verdict : null;
    const length = log.steps.length + (bad ? 1 : 0);
    this.#shown = length > 0 ? { log, values, bad, length } : null;
    this.#taken = length;
    if (plays && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.#play(length);
  }

  #play(length: number): void {
    if (this.#taken === length) this.#taken = 1;
    if (length < 2) return;
    this.#timer = setInterval(() => {
      this.#taken = Math.min(this.#taken + Math.ceil(length / MOST_FRAMES), length);
      if (this.#taken === length) this.#pause();
      this.host.redraw();
    }, FRAME_MS);
  }

  #pause(): void {
    if (this.#timer !== null) clearInterval(this.#timer);
    this.#timer = null;
  }

  view(): unknown {
    const shown = this.#shown;
    if (!shown) return nothing;
    const words = this.host.text.log;
    const caption = this.#caption(shown);
    const isPlaying = this.#timer !== null;
    const toggle = (): void => {
      if (isPlaying) this.#pause();
      else this.#play(shown.length);
      this.host.redraw();
    };
    const seek = ({ target }: Event): void => {
      this.#pause();
      this.#taken = (target as HTMLInputElement).valueAsNumber;
      this.host.redraw();
    };
    queueMicrotask(() => this.#paint());
    return html`<div class="stage"><canvas role="img" aria-label="${words.found}. ${caption}" ${ref(this.#watch)}></canvas></div>
      <div class="playing">
        ${iconButton(isPlaying ? "pause" : "play", isPlaying ? words.pause : words.play, toggle)}
        <input type="range" min="1" max=${shown.length} .value=${live(String(this.#taken))} aria-label=${words.step} aria-valuetext=${caption} @input=${seek} />
      </div>
      <p class="hint taken">${caption} ${this.#notes(shown).ringed?.length ? words.ringed : ""}</p>`;
  }

  #caption({ log, bad }: Shown): string {
    const words = this.host.text.log;
    const step = log.steps[this.#taken - 1];
    if (step) return words.taken(step.line, log.name(nameOf(step.square)), step.depth);
    return bad ? words.badStep(bad.line, bad.name) : "";
  }

  #notes({ log, bad, length }: Shown): Notes {
    const { verdict } = log.report;
    const step = log.steps[this.#taken - 1];
    const ringed = this.#taken === length && "expected" in verdict ? verdict.expected : [];
    const moves: [Square, Square][] = step?.depth ? [[step.parent, step.square]] : [];
    const wrong = !step && bad?.square ? squareNamed(bad.square) : undefined;
    return { moves, ringed: ringed.map(squareNamed), wrong };
  }

  readonly #watch = (canvas: Element | undefined): void => {
    this.#canvas = canvas as HTMLCanvasElement | undefined;
    this.#sizes.disconnect();
    if (canvas) this.#sizes.observe(canvas);
  };

  #paint(): void {
    const [shown, canvas] = [this.#shown, this.#canvas];
    const context = canvas?.getContext("2d");
    if (!shown || !canvas?.clientWidth || !context) return;
    const { clientWidth: width, clientHeight: height } = canvas;
    const given = {
      values: shown.values,
      cells: shown.log.steps.slice(0, this.#taken),
      ...this.#notes(shown),
    };
    const picture = pictureOfSquares(given, [width, height], devicePixelRatio, this.host.palette);
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    paintCanvas(context, picture);
  }
}
