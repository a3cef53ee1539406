import type { OptionError } from "../engine/types.js";
import { type Row, tidy } from "./option-readers.js";
import { OPTIONS } from "./option-table.js";

export type Name = keyof typeof OPTIONS;
export const NAMES = Object.keys(OPTIONS) as Name[];

/** Options as attributes and links hold them. */
export type Values = { [Key in Name]?: string | undefined };

/** Options, read and checked. Those that the core reads are in the step's `problem` instead. */
export type Options = { [Key in Name]: ReturnType<(typeof OPTIONS)[Key]["read"]> };

export const rowOf = (name: Name): Row<unknown> => OPTIONS[name];

/** Whether two sets of options need different runs. */
export const differ = (one: Values, other: Values): boolean =>
  NAMES.some((name) => rowOf(name).needsNewRun && one[name] !== other[name]);

export const isOptionError = (error: unknown): error is OptionError =>
  error instanceof Error && "option" in error;

/** An error like the core's. Its cause is `"PART" is not EXPECTED LIMIT`. */
export function optionError(
  option: string,
  value: string,
  code: OptionError["code"],
  whole: string,
  expected: string,
  limit = "",
): OptionError {
  const part = whole.slice(0, 60);
  const cause = `"${part}" is not ${expected}${limit}`;
  const message = `${option.slice(0, 60)}="${value.slice(0, 60)}": ${cause}`;
  return Object.assign(new Error(message), { code, option, value, part, limit, cause });
}

/** Throws an `OptionError` for the first bad option. */
export function readOptions(values: Values): Options {
  const read = (name: Name): unknown => {
    const [row, given] = [rowOf(name), values[name]];
    const refuse: Parameters<Row<unknown>["read"]>[1] = (...fault) => {
      throw optionError(name, given ?? "", ...fault);
    };
    return row.read(tidy(given) || (row.usual ?? ""), refuse, given);
  };
  return Object.fromEntries(NAMES.map((name) => [name, read(name)])) as Options;
}

/** The result of `attempt`, or the error of a bad option that it met. */
export function orOptionError<Result>(attempt: () => Result): Result | OptionError {
  try {
    return attempt();
  } catch (error) {
    if (isOptionError(error)) return error;
    throw error;
  }
}
