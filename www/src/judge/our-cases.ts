import { CaseList, type Format, OurCases, type Unwritable } from "#judge";
import type { OptionError } from "../engine/types.js";
import { orOptionError } from "../state/options.js";
import type { Setting } from "./setting.js";

const SLICE_MILLISECONDS = 20;

/** Why we have no cases, or none yet. */
export type Lack =
  | { kind: "option"; error: OptionError }
  | { kind: "unwritable"; unwritable: Unwritable }
  | { kind: "making" };

/** Our cases for one board. They are made in slices, since a large board makes that long work. */
export class PendingCases {
  cases: CaseList | Lack = { kind: "making" };
  /** Settles once they are made, or no longer wanted. */
  readonly done: Promise<void>;
  #isDropped = false;

  constructor({ values }: Setting, format: Format) {
    this.done = this.#make(new OurCases(values, format));
  }

  drop(): void {
    this.#isDropped = true;
    if (this.cases instanceof CaseList) this.cases.free();
  }

  async #make(maker: OurCases): Promise<void> {
    let pause = performance.now() + SLICE_MILLISECONDS;
    while (!maker.advance()) {
      if (performance.now() < pause) continue;
      await new Promise((resume) => setTimeout(resume));
      if (this.#isDropped) return maker.free();
      pause = performance.now() + SLICE_MILLISECONDS;
    }
    const made = orOptionError(() => maker.finish());
    if (made instanceof Error) this.cases = { kind: "option", error: made };
    else this.cases = made instanceof CaseList ? made : { kind: "unwritable", unwritable: made };
  }
}
