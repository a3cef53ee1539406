import { Setup } from "#core";
import type { OptionError } from "../engine/types.js";
import {
  isOptionError,
  NAMES,
  problemOf,
  readPresentation,
  type Values,
} from "../player/options.js";

/** What a link carries besides the element's options. */
const PAGE_NAMES = ["lang", "example", "tab", "present", "embed"] as const;
const LINK_NAMES = [...NAMES, ...PAGE_NAMES];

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
    else errors.push(unknownName(option, value));
  }
  return { link, errors };
}

/** Reads a fragment. Each damaged part is reported and dropped, and the rest is kept. */
export function readLink(fragment: string): { link: Link; errors: OptionError[] } {
  const { link, errors } = splitLink(fragment);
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

function errorIn(values: Values): OptionError | null {
  try {
    readPresentation(values);
    new Setup(problemOf(values)).free();
    return null;
  } catch (error) {
    if (isOptionError(error)) return error;
    throw error;
  }
}

function unknownName(option: string, value: string): OptionError {
  const [part, limit] = [option.slice(0, 60), NAMES.join(", ")];
  const message = `${part}="${value.slice(0, 60)}": "${part}" is not an option; the options are ${limit}`;
  return Object.assign(new Error(message), {
    code: "unknown-option" as const,
    option,
    value,
    part,
    limit,
  });
}
