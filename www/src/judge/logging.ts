import { LogReferee, type Reviewed } from "#judge";
import type { OptionError } from "../engine/types.js";
import { Store } from "../shell/store.js";
import { orOptionError } from "../state/options.js";
import { Setting } from "./setting.js";
import { type Decode, type Reading, Source } from "./source.js";

/** A log is reviewed in one go, and a longer one would hold up the page. */
const MOST_BYTES = 128 * 1024;

export interface Log extends Reviewed {
  /** The right steps, as `LogReferee.steps` gives them. */
  numbers: Uint32Array;
  wasTyped: boolean;
}

/** The log of a search, refereed. */
export class Logging extends Store {
  readonly setting = new Setting(["from", "to", "size", "piece", "blocked", "coordinates"]);
  readonly source: Source;
  log: Log | "too-long" | null = null;
  #referee: LogReferee | OptionError = new LogReferee({});

  constructor(decode: Decode) {
    super();
    const clear = (): void => {
      this.log = null;
    };
    this.source = new Source(decode, { begin: () => this.#begin(), clear });
    this.source.subscribe(() => this.tell());
    this.setting.subscribe(() => {
      if (this.#referee instanceof LogReferee) this.#referee.free();
      this.#referee = orOptionError(() => new LogReferee(this.setting.values));
      clear();
      this.source.read();
    });
  }

  get error(): OptionError | null {
    return this.#referee instanceof Error ? this.#referee : null;
  }

  #begin(): Reading | null {
    const referee = this.#referee;
    if (referee instanceof Error) return null;
    const decoder = new TextDecoder();
    let [text, length] = ["", 0];
    return {
      push: (bytes) => {
        text += decoder.decode(bytes, { stream: true });
        length += bytes.length;
        return length <= MOST_BYTES;
      },
      abandon: () => {},
      finish: (wasTyped) => {
        if (length > MOST_BYTES) this.log = "too-long";
        else this.log = { ...referee.review(text), numbers: referee.steps(), wasTyped };
      },
    };
  }
}
