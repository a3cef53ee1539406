import { opened } from "./support.js";

export function finish(state) {
  while (!state.step.hasEnded) state.tick(0);
}

/** A growth view of `values`, measured to the end. */
export function charted(values) {
  const figure = opened({ view: "growth", ...values });
  finish(figure.state);
  return figure;
}
