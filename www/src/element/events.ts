import type { OptionProperties } from "../../generated/properties.js";
import type { Answer, OptionError } from "../engine/types.js";

/** The element's events, by name. None bubbles. */
export interface KnightMovesEventMap {
  step: CustomEvent<{ step: number }>;
  finish: CustomEvent<object>;
  /** `detail` has the options that the reader's edit set. The properties have them all. */
  change: CustomEvent<{ [Name in keyof OptionProperties]?: string | undefined }>;
  square: CustomEvent<{ square: string }>;
  answer: CustomEvent<Answer>;
  /** An `OptionError` has an `option`; any other error means that WebAssembly failed. */
  error: CustomEvent<OptionError | Error>;
}

type Listening<Options> = <Name extends keyof KnightMovesEventMap>(
  type: Name,
  listener: (event: KnightMovesEventMap[Name]) => unknown,
  options?: boolean | Options,
) => void;

export interface Listeners {
  addEventListener: Listening<AddEventListenerOptions>;
  removeEventListener: Listening<EventListenerOptions>;
}
