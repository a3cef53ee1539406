import type { Counts, Strategy } from "#core";
import type { Square } from "../engine/square.js";
import type { Problem, SearchStep, Step, StepEvent } from "../engine/step.js";
import type { AlgorithmText } from "./locales/index.js";

/** One search at one step, and the words to tell it in. */
export interface Moment {
  step: Step;
  search: SearchStep;
  text: AlgorithmText;
  /** A square as the reader knows it. */
  name(square: Square): string;
}

/** A piece of a sentence, or nothing. */
export type Part = string | false | undefined;

/** What makes a line the running one: an event, or a moment that has none of its own. */
export type Cue = StepEvent["kind"] | "start" | "found" | "same" | "prune";
export type LegendKey = keyof AlgorithmText["legend"];
export type Line = [
  indent: number,
  key: keyof AlgorithmText["code"],
  cue?: Cue,
  isFaulty?: boolean,
];

/**
 * How one algorithm is told and shown; what it is like is its `nature`, which the core gives.
 * Nothing outside this folder asks which one is running.
 */
export interface Telling {
  /** Why it is wrong, if it is one of the mistakes. */
  mistake?: keyof AlgorithmText["mistakes"];
  listing(problem: Problem, strategy: Strategy): Line[];
  cue(moment: Moment): Cue;
  /** The sentence for step 0. */
  opening(moment: Moment): string;
  /** What a later step did. `isFast` asks for what stays true long enough to be read. */
  progress(moment: Moment, isFast: boolean): Part[];
  /** How it came to its path. */
  arrival(moment: Moment): Part;
  /** How it knows that nothing more can be reached. */
  emptied(moment: Moment): string;
  /** One name for each side that it searches from. */
  queues: (keyof AlgorithmText["queues"])[];
  counts: [count: keyof Counts, name: keyof AlgorithmText["counts"]][];
  legend(problem: Problem, strategy: Strategy): LegendKey[];
  /** What a square shows, if not just its depth. */
  label?(depth: number, estimate: number, strategy: Strategy): string;
  /** What may truly be said of the number on a square, if the legend does not say it otherwise. */
  numbers?(problem: Problem): "fewest" | "counted" | "recorded" | "cheapest" | "guess";
}
