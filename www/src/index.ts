import "./element/policy.js";
import { KnightMoves } from "./element/knight-moves.js";

export type { KnightMovesEventMap } from "./element/events.js";
export type { Snapshot } from "./element/snapshot.js";
export type { Answer } from "./engine/types.js";
export type { KnightMoves };

declare global {
  interface HTMLElementTagNameMap {
    "knight-moves": KnightMoves;
  }
}

// There is no registry on a server, and the script may be loaded twice.
if (typeof customElements !== "undefined" && !customElements.get("knight-moves")) {
  customElements.define("knight-moves", KnightMoves);
}
