import type { OptionError } from "../engine/types.js";
import type { Pace } from "./player.js";
import { END, GRAINS, type Grain, VIEWS, type View } from "./run.js";

/** The options that the core reads. */
const PROBLEM_NAMES = [
  "size",
  "from",
  "to",
  "blocked",
  "piece",
  "algorithm",
  "bound",
  "stop",
] as const;
export const FLAG_NAMES = ["autoplay", "loop", "readonly"] as const;
export const NAMES = [
  ...PROBLEM_NAMES,
  "view",
  "grain",
  "step",
  "until",
  "speed",
  "panels",
  "theme",
  ...FLAG_NAMES,
] as const;

export type Name = (typeof NAMES)[number];

/** Options as attributes and links hold them. */
export type Values = { [Key in Name]?: string | undefined };

const PANELS = [
  "controls",
  "narration",
  "legend",
  "queue",
  "code",
  "counts",
  "tree",
  "settings",
] as const;
const THEMES = ["auto", "light", "dark"] as const;

export type Panel = (typeof PANELS)[number];

/** The options that only the element has, read and checked. */
export interface Presentation extends Pace {
  view: View;
  grain: Grain;
  panels: Panel[];
  theme: (typeof THEMES)[number];
  autoplay: boolean;
  readonly: boolean;
}

export const problemOf = (values: Values): Values =>
  Object.fromEntries(PROBLEM_NAMES.map((name) => [name, values[name]]));

/** Whether two sets of options need different runs. */
export const differ = (one: Values, other: Values): boolean =>
  one.view !== other.view || PROBLEM_NAMES.some((name) => one[name] !== other[name]);

export const isOptionError = (error: unknown): error is OptionError =>
  error instanceof Error && "option" in error;

/** Some frameworks write a flag that is off as `"false"`. */
export const isOn = (flag: string | undefined): boolean => flag !== undefined && flag !== "false";

/** Throws an `OptionError` like the core's. */
export function readPresentation(values: Values): Presentation {
  const plain = (name: Name): string => (values[name] ?? "").normalize("NFKC").trim().toLowerCase();
  const refuse = (
    option: Name,
    code: OptionError["code"],
    part: string,
    cause: string,
    limit = "",
  ): never => {
    const value = values[option] ?? "";
    const message = `${option}="${value.slice(0, 60)}": "${part.slice(0, 60)}" is not ${cause}${limit}`;
    throw Object.assign(new Error(message), {
      code,
      option,
      value,
      part: part.slice(0, 60),
      limit,
    });
  };
  const choose = <Choice extends string>(
    name: Name,
    choices: readonly Choice[],
    word: string,
  ): Choice =>
    choices.find((choice) => choice === word) ??
    refuse(name, "not-a-choice", word, "one of ", choices.join(", "));
  const step = (name: Name, word: string): number => {
    if (word === "end") return END;
    return /^\d+$/.test(word)
      ? Math.min(Number(word), END)
      : refuse(name, "not-a-step", word, "a whole number or end");
  };
  const speed = plain("speed") ? Number(plain("speed")) : null;
  if (speed !== null && !(speed > 0 && speed < Infinity))
    refuse("speed", "not-a-speed", plain("speed"), "a number above 0");
  const panels = (plain("panels") || "controls narration legend").split(/[\s,]+/).filter(Boolean);
  return {
    view: choose("view", VIEWS, plain("view") || "search"),
    grain: choose("grain", GRAINS, plain("grain") || "square"),
    step: step("step", plain("step") || "0"),
    until: step("until", plain("until") || "end"),
    speed,
    panels: panels
      .map((word) => choose("panels", [...PANELS, "none"] as const, word))
      .filter((panel) => panel !== "none"),
    theme: choose("theme", THEMES, plain("theme") || "auto"),
    autoplay: isOn(values.autoplay),
    loop: isOn(values.loop),
    readonly: isOn(values.readonly),
  };
}
