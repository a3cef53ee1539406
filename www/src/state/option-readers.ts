// The kinds of option that the table is made of.

import { END } from "../engine/step.js";
import type { OptionError } from "../engine/types.js";

/** Throws the error that names the option being read. */
type Refuse = (code: OptionError["code"], part: string, expected: string, limit?: string) => never;

export interface Row<Value> {
  /** The text that stands in when the option is absent or blank. */
  usual: string | null;
  /** `word` is tidied and defaulted, and `given` is as written. */
  read(word: string, refuse: Refuse, given: string | undefined): Value;
  /** Whether a change makes a different problem, which needs a new run. */
  needsNewRun?: boolean;
  /** Whether its property gives a number where the text is one. */
  isNumeric?: boolean;
  isFlag?: boolean;
}

const INVISIBLE =
  /[\u034f\xad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|[\ufe00-\ufe0f]/g;

/**
 * Without the capitals, full-width forms, quotes and invisible characters that pasting brings. It
 * is the core's `tidy`, for properties and links that are read before the core has loaded.
 */
export const tidy = (text = ""): string =>
  text
    .replace(INVISIBLE, "")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[\t-\r\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000"'‘’“”„]/g, " ")
    .replace(/[\u2010-\u2015−]/g, "-")
    .replaceAll("、", ",")
    .replaceAll("×", "x")
    .replace(/[A-Z]/g, (capital) => capital.toLowerCase())
    .replace(/^ +|(?<! ) +$/g, "");

/** Some frameworks write a flag that is off as `"false"`. */
export const isOn = (given: string | undefined): boolean =>
  given !== undefined && tidy(given) !== "false";

/** An option that the core reads and checks. */
export const forCore = (usual: string | null): Row<void> => ({
  usual,
  read() {},
  needsNewRun: true,
});

export const choice = <const Choice extends string>(
  choices: readonly Choice[],
  usual: NoInfer<Choice>,
): Row<Choice> => ({
  usual,
  read: (word, refuse) =>
    choices.find((each) => each === word) ??
    refuse("not-a-choice", word, "one of ", choices.join(", ")),
});

/** One of `choices`, or absent. */
export const optionalChoice = <const Choice extends string>(
  choices: readonly Choice[],
): Row<Choice | undefined> => ({
  usual: null,
  read: (word, refuse) =>
    word ? (choice<string>(choices, "").read(word, refuse, word) as Choice) : undefined,
});

/** Text that is shown as it is written. */
export const plainText: Row<string> = {
  usual: "",
  read: (word, _refuse, given = "") => word && given.trim(),
};

/** Any of `choices`, or `none`. */
export const list = <Choice extends string>(
  choices: readonly Choice[],
  usual: string,
): Row<Choice[]> => ({
  usual,
  read: (words, refuse) =>
    words
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => choice([...choices, "none"], "none").read(word, refuse, word))
      .filter((word): word is Choice => word !== "none"),
});

export const step = (usual: string): Row<number> => ({
  usual,
  isNumeric: true,
  read(word, refuse) {
    if (word === "end") return END;
    return /^\d+$/.test(word)
      ? Math.min(Number(word), END)
      : refuse("not-a-step", word, "a whole number or end");
  },
});

export const speed: Row<number | null> = {
  usual: null,
  isNumeric: true,
  read(word, refuse) {
    if (!word) return null;
    const number = Number(word);
    return number > 0 && number < Infinity
      ? number
      : refuse("not-a-speed", word, "a number above 0");
  },
};

export const flag: Row<boolean> = {
  usual: null,
  isFlag: true,
  read: (_word, _refuse, given) => isOn(given),
};
