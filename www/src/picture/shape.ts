import type { Square } from "../engine/square.js";
import type { Art } from "./art.js";

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export const FONT = 'Inter, system-ui, "Segoe UI", sans-serif';

export interface Ink {
  fill?: string | undefined;
  /** Round at its ends and corners. On text and art it is a halo, and lies under the fill. */
  stroke?: string | undefined;
  width?: number;
}

/** One stroke of a picture. All lengths are CSS pixels. */
export type Part = Ink &
  (
    | { kind: "box"; box: Box; radius?: number }
    /** With `half`, only its left or right half. */
    | { kind: "disc"; at: Point; radius: number; half?: "left" | "right" | undefined }
    | { kind: "line"; points: Point[]; isClosed?: boolean; dashes?: number[] | undefined }
    /** `at` is on the baseline. */
    | { kind: "text"; at: Point; text: string; size: number; weight: number; align: Align }
    | { kind: "art"; at: Point; art: Art; size: number }
    /** Stretched over the box without smoothing. */
    | { kind: "pixels"; box: Box; image: HTMLCanvasElement }
  );

export type Align = "left" | "center" | "right";

/** Parts that belong together. The same thing has the same key at every step. */
export interface Shape {
  key: string;
  parts: Part[];
  opacity: number;
  /** Whether it is cut off at the picture's `clip`. */
  isClipped: boolean;
  /** The square that it stands for, if on first appearing it travels there from its parent. */
  lands?: Square | undefined;
  /** How far from its place it is drawn, while it is on its way. */
  shift?: Point;
  /** Its left, top, right and bottom, once someone has needed them. */
  bounds?: Box | undefined;
  /** The number of the last comparison that found it. */
  seenIn?: number;
}

/** One board, bottom shape first. Every painter draws from this, so none can disagree. */
export interface Picture {
  clip: Box;
  shapes: Shape[];
}
