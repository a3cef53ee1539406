import type { OptionError } from "../engine/types.js";
import { tidy } from "../state/option-readers.js";
import { NAMES, optionError, type Values } from "../state/options.js";
import { errorIn } from "../state/run.js";

/** What a link carries besides the element's options. */
const PAGE_NAMES = ["lang", "example", "lesson", "tab", "code", "present", "embed"] as const;
const LINK_NAMES = [...NAMES, ...PAGE_NAMES];

/** What the code panel can show. */
export const CODES = ["pseudo", "cpp", "python"] as const;
export type Code = (typeof CODES)[number];

export type Link = Values & { [Name in (typeof PAGE_NAMES)[number]]?: string | undefined };

type LinkName = keyof Link;

const isLinkName = (name: string): name is LinkName => LINK_NAMES.some((known) => known === name);

/** The fragment for a link, without its `#`. People keep these: the format can only grow. */
export function writeLink(link: Link): string {
  const readable = (value: string): string =>
    encodeURIComponent(value).replaceAll("%20", "+").replaceAll("%2C", ",").replaceAll("%3A", ":");
  return LINK_NAMES.flatMap((name) => {
    const value = link[name];
    return value === undefined ? [] : value === "" ? name : `${name}=${readable(value)}`;
  }).join("&");
}

/** A fragment's names and values, as they are. It needs no wasm. */
export function splitLink(fragment: string): { link: Link; errors: OptionError[] } {
  const link: Link = {};
  const errors: OptionError[] = [];
  // A link copied out of HTML source keeps its `&amp;`.
  for (const [option, value] of new URLSearchParams(
    fragment.replace(/^#/, "").replaceAll("&amp;", "&"),
  )) {
    const name = option.trim().toLowerCase();
    if (isLinkName(name)) link[name] = value;
    else
      errors.push(
        optionError(
          option,
          value,
          "unknown-option",
          option,
          "an option; the options are ",
          NAMES.join(", "),
        ),
      );
  }
  return { link, errors };
}

/** Checks a link. Each damaged part is added to `errors` and dropped, and the rest is kept. */
export function readLink(
  written: Link,
  errors: OptionError[] = [],
): { link: Link; errors: OptionError[] } {
  const link = { ...written };
  const code = tidy(link.code);
  if ("code" in link) link.code = CODES.find((each) => each === code);
  if (code && !link.code)
    errors.push(
      optionError("code", written.code ?? "", "not-a-choice", code, "one of ", CODES.join(", ")),
    );
  for (let error = errorIn(link); error; error = errorIn(link)) {
    // The default start or target can only be wrong because the list blocks it.
    const name = isLinkName(error.option) && link[error.option]?.trim() ? error.option : "blocked";
    const isList = error.option === name && ["blocked", "algorithm", "panels"].includes(name);
    const words = isList ? (link[name]?.split(/\s+/) ?? []) : [];
    const kept = words.filter((word) => word.toLowerCase() !== error.part.toLowerCase());
    link[name] =
      kept.length > 0 && kept.length < words.length && errors.length < 8
        ? kept.join(" ")
        : undefined;
    errors.push(error);
  }
  return { link, errors };
}
