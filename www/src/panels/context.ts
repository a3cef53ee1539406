import type { Square } from "../engine/square.js";
import type { Text } from "../locales/index.js";
import type { Figure } from "../player/figure.js";
import type { Player } from "../player/player.js";
import type { Run } from "../player/run.js";

/** What every panel reads. */
export interface Context {
  figure: Figure;
  player: Player;
  run: Run;
  text: Text;
  /** A panel's width, in ems. */
  room: number;
  /** The square whose path is shown. */
  pointed: Square | null;
  point(square: Square | null): void;
}
