import { loadCore } from "../../www/src/engine/load.js";
import { createState } from "../../www/src/state/state.js";

export { squareNamed as squareOf } from "#core";
export { nameOf } from "../../www/src/engine/square.js";

await loadCore();

/** A state opened on `values`, with the kinds of news that it has given since. */
export function opened(values = {}, { isStill = false } = {}) {
  const state = createState({ now: () => 0, prefersStillness: () => isStill });
  state.open(values);
  const news = [];
  state.subscribe(({ kind }) => news.push(kind));
  return { state, news };
}

/** Lets `seconds` pass in frames of `hertz`. */
export function pass(state, seconds, hertz = 60) {
  for (let frame = 0; frame < Math.round(seconds * hertz); frame++) state.tick(1 / hertz);
}
