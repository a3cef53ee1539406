import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { KnightMoves } from "./src/index.js";
import type { Over, TagHandlers, TagOptions } from "./tag.js";

type Usual = DetailedHTMLProps<HTMLAttributes<KnightMoves>, KnightMoves>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "knight-moves": Over<Usual, TagOptions & TagHandlers<"on">>;
    }
  }
}
