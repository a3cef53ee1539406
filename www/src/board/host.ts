import type { Square } from "../engine/square.js";
import type { Camera } from "./camera.js";

/** Blocks or clears squares. While there is one, pointing paints instead of placing. */
export type Brush = (squares: Square[], blocks: boolean) => void;

/** What a board tells its owner when the reader acts on it. */
export interface BoardHost {
  readonly camera: Camera;
  isReadonly(): boolean;
  brush(): Brush | null;
  /** A click or Enter: the start goes here, or the target, whichever is next. */
  place(square: Square): void;
  drag(piece: "from" | "to", square: Square): void;
  drop(): void;
  point(square: Square | null): void;
  redraw(): void;
}
