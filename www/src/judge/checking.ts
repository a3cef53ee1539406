import { CaseList, Check, type Doubted, type Format, type Graded, Sheet } from "#judge";
import { Store } from "../shell/store.js";
import { orOptionError } from "../state/options.js";
import { type Lack, PendingCases } from "./our-cases.js";
import type { Setting } from "./setting.js";
import { BYTES, type Decode, type Reading, Source } from "./source.js";

/** Why there are no cases to grade against. */
export type Objection = Lack | { kind: "doubt"; doubt: Doubted } | { kind: "too-many" | "none" };

interface Choices {
  /** What the program was run on: something, our cases, or the reader's own. */
  input: "unknown" | "all" | "own";
  /** That of our cases. The reader's show their own. */
  format: Format;
  /** Whether pairs are answered with bare numbers. */
  isPlain: boolean;
}

/** A program's output, graded. */
export class Checking extends Store {
  readonly source: Source;
  readonly casesSource: Source;
  choices: Choices = { input: "unknown", format: "pairs", isPlain: false };
  verdict: Graded | null = null;
  /** Made when they are first needed, since a large board makes that long work. */
  #ours: PendingCases | null = null;
  #own: CaseList | Objection = { kind: "none" };

  constructor(
    readonly setting: Setting,
    decode: Decode,
  ) {
    super();
    const clear = (): void => {
      this.verdict = null;
    };
    this.source = new Source(decode, { begin: () => this.#begin(), clear }, BYTES);
    this.casesSource = new Source(decode, {
      begin: () => this.#beginOwn(),
      clear: () => this.#keepOwn({ kind: "none" }),
    });
    for (const source of [this.source, this.casesSource]) source.subscribe(() => this.tell());
    setting.subscribe(() => {
      this.#forgetOurs();
      this.casesSource.read();
      this.#regrade();
    });
  }

  /** What the output is graded against. */
  cases(): CaseList | Objection {
    return this.choices.input === "own" ? this.#own : this.#pending().cases;
  }

  /** Settles once `cases` are no longer being made. */
  async whenMade(): Promise<void> {
    while (this.choices.input !== "own") {
      const pending = this.#pending();
      await pending.done;
      if (pending === this.#ours) return;
    }
  }

  choose(choices: Partial<Choices>): Promise<void> {
    this.choices = { ...this.choices, ...choices };
    if (choices.format) this.#forgetOurs();
    return this.#regrade();
  }

  #pending(): PendingCases {
    if (!this.#ours) {
      this.#ours = new PendingCases(this.setting, this.choices.format);
      this.#ours.done.then(() => this.tell());
    }
    return this.#ours;
  }

  #forgetOurs(): void {
    this.#ours?.drop();
    this.#ours = null;
  }

  #regrade(): Promise<void> {
    this.verdict = null;
    return this.source.read();
  }

  async #begin(): Promise<Reading | null> {
    await this.whenMade();
    const cases = this.cases();
    if (!(cases instanceof CaseList)) return null;
    const { input, isPlain } = this.choices;
    const isBytes = this.source.isUndecoded;
    const check = new Check(cases, { isKnown: input !== "unknown", isPlain, isBytes });
    return {
      push: (bytes) => check.push(bytes),
      abandon: () => check.free(),
      finish: () => {
        this.verdict = check.finish();
      },
    };
  }

  #beginOwn(): Reading | null {
    const sheet = orOptionError(() => new Sheet(this.setting.values));
    if (sheet instanceof Error) {
      this.#keepOwn({ kind: "option", error: sheet });
      return null;
    }
    return {
      push: (bytes) => sheet.push(bytes),
      abandon: () => sheet.free(),
      finish: () => {
        this.#keepOwn(casesOf(sheet));
        sheet.free();
      },
    };
  }

  #keepOwn(cases: CaseList | Objection): void {
    if (this.#own instanceof CaseList) this.#own.free();
    this.#own = cases;
    if (this.choices.input === "own") this.#regrade();
  }
}

function casesOf(sheet: Sheet): CaseList | Objection {
  const { cases, isCutShort } = sheet.finish();
  const [row] = sheet.rows(0, 1, true);
  if (row?.kind === "doubt") return { kind: "doubt", doubt: row };
  if (isCutShort) return { kind: "too-many" };
  return cases > 0 ? sheet.caseList() : { kind: "none" };
}
