import type { JSX } from "solid-js";
import type { KnightMoves } from "./src/index.js";
import type { Over, TagHandlers, TagOptions } from "./tag.js";

type Usual = JSX.HTMLAttributes<KnightMoves>;

declare module "solid-js" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-moves": Over<Usual, TagOptions & TagHandlers<"on:">>;
    }
  }
}
