/** @jsxImportSource solid-js */

import "knight-moves/solid";

export const right = (
  <knight-moves
    id="figure"
    from="a1"
    size={9}
    step="3"
    until="end"
    grain="layer"
    autoplay
    ref={(element) => element.play()}
    on:step={({ detail }) => detail.step.toFixed()}
    on:change={({ detail }) => detail.from?.trim()}
    on:error={({ detail }) => detail.message}
  >
    <img src="figure.gif" alt="A search" />
  </knight-moves>
);

// @ts-expect-error: there is no such grain.
export const badValue = <knight-moves grain="coarse" />;
// @ts-expect-error: there is no such option.
export const badName = <knight-moves form="a1" />;
// @ts-expect-error: a step has no square.
export const badDetail = <knight-moves on:step={({ detail }) => detail.square} />;
