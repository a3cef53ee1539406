import { ALGORITHM_TEXTS } from "../../www/src/algorithms/locales/index.js";
import { END } from "../../www/src/engine/step.js";
import { Run } from "../../www/src/state/run.js";
import { nameOf } from "./support.js";

/** A run of the options in a link. Free it afterwards. */
export function runOf(link) {
  const values = Object.fromEntries(new URLSearchParams(link));
  return new Run(values, "search", values.grain ?? "square");
}

/** Its first search at a step, with the words to tell it in. */
export function momentAt(run, number, language = "en") {
  run.seek(number === "end" ? END : Number(number));
  while (!run.hasArrived) run.work(() => true);
  const { step } = run;
  const name = (square) => nameOf(square);
  return { step, search: step.searches[0], text: ALGORITHM_TEXTS[language], name };
}

/** The moment at each step, from 0 to the end or to `most`. */
export function* momentsOf(run, most = Infinity) {
  for (let number = 0; number <= most; number++) {
    const moment = momentAt(run, number);
    yield moment;
    if (moment.search.ending) return;
  }
}
