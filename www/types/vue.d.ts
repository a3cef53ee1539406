import type { HTMLAttributes, PublicProps } from "vue";
import type { KnightMovesEventMap as Events, KnightMoves } from "./src/index.js";
import type { Over, TagOptions } from "./tag.js";

/** `@step` is `onStep` to Vue's type checker. */
type TagHandlers = {
  [Name in keyof Events as `on${Capitalize<Name>}`]?: (event: Events[Name]) => void;
};

declare module "vue" {
  interface GlobalComponents {
    "knight-moves": new () => KnightMoves & {
      $props: Over<HTMLAttributes, TagOptions & TagHandlers> & PublicProps;
    };
  }
}
