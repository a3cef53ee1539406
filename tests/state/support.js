import { Authoring } from "../../www/src/element/authoring.js";
import { loadCore } from "../../www/src/engine/load.js";

export { squareNamed as squareOf } from "#core";
export { nameOf } from "../../www/src/engine/square.js";

await loadCore();

/** A state opened on `values`, with the kinds of news that it has given since, and its author. */
export function opened(values = {}, { isStill = false } = {}) {
  const authoring = new Authoring({ now: () => 0, prefersStillness: () => isStill });
  const { state } = authoring;
  const author = (options) => {
    for (const [name, value] of Object.entries(options)) authoring.author(name, value);
    authoring.apply();
  };
  author(values);
  const news = [];
  state.subscribe(({ kind }) => news.push(kind));
  return { state, news, authoring, author };
}

/** Lets `seconds` pass in frames of `hertz`. */
export function pass(state, seconds, hertz = 60) {
  for (let frame = 0; frame < Math.round(seconds * hertz); frame++) state.tick(1 / hertz);
}
