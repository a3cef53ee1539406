import type { HTMLAttributes } from "preact";
import type { KnightMoves } from "./src/index.js";
import type { Over, TagHandlers, TagOptions } from "./tag.js";

type Usual = HTMLAttributes<KnightMoves>;

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-moves": Over<Usual, TagOptions & TagHandlers<"on">>;
    }
  }
}
