import { scatterSlice } from "#core";
import type { OptionError } from "../engine/types.js";
import { tidy } from "../state/option-readers.js";
import { NAMES, optionError, type Values } from "../state/options.js";
import { errorIn } from "../state/run.js";
import { breathe } from "./breathe.js";
import { writeOptionsLike } from "./challenges.js";

/** What names a lesson and its slide. `length` comes first, to outlive a cut in the text. */
const BOOKMARK_NAMES = ["example", "length", "lesson", "slide"] as const;
/** What a slide keeps besides the element's options. */
const SLIDE_NAMES = ["write", "tab", "code"] as const;
/** What a link carries besides the element's options. */
const PAGE_NAMES = [
  "lang",
  "attempts",
  "passed",
  ...BOOKMARK_NAMES,
  ...SLIDE_NAMES,
  "present",
  "embed",
] as const;
const LINK_NAMES = [...NAMES, ...PAGE_NAMES];

/** What the code panel can show. */
export const CODES = ["pseudo", "cpp", "python"] as const;
export type Code = (typeof CODES)[number];

/** Far more than there are names. Each unknown one costs an error, so a flood is refused whole. */
const MOST_PARTS = 100;

const LISTS = ["blocked", "costs", "algorithm", "panels", "marks"];
/** Each damaged item costs a reading of the whole link, so past this many its list is dropped. */
const MOST_MENDED = 8;

export type Link = Values & { [Name in (typeof PAGE_NAMES)[number]]?: string | undefined };

export type Bookmark = Pick<Link, (typeof BOOKMARK_NAMES)[number]>;

type LinkName = keyof Link;

/** What a first visit shows. */
export const OPENING: Link = { from: "b2", to: "g7", autoplay: "" };

export const partOf = (link: Link, names: readonly LinkName[]): Link =>
  Object.fromEntries(
    names.flatMap((name) => (link[name] === undefined ? [] : [[name, link[name]]])),
  );

export const namesLesson = ({ example, length, lesson }: Bookmark): boolean =>
  Boolean(example || length || lesson);

/** Whether it is one of Learn's. */
export const isCourse = ({ example, lesson }: Bookmark): boolean =>
  !lesson && example?.startsWith("learn") === true;

export const NO_BOOKMARK: Bookmark = Object.fromEntries(
  BOOKMARK_NAMES.map((name) => [name, undefined]),
);

/** What a slide keeps of a link: the figure, without an attempt, its lesson or the language. */
export const figureIn = (link: Link): Link =>
  partOf({ ...link, attempt: undefined }, [...NAMES, ...SLIDE_NAMES]);

const isLinkName = (name: string): name is LinkName => LINK_NAMES.some((known) => known === name);

/** The fragment for a link, without its `#`. People keep these: the format can only grow. */
export function writeLink(link: Link): string {
  const readable = (value: string): string =>
    encodeURIComponent(value.replace(/\p{Cs}/gu, "\ufffd"))
      .replaceAll("%20", "+")
      .replaceAll("%2C", ",")
      .replaceAll("%3A", ":");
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
  const query = fragment.replace(/^#/, "").replaceAll("&amp;", "&");
  // Counted first, since listing so many would itself freeze the page.
  let length = 0;
  for (const part = /[^&]+/g; part.test(query); ) length++;
  if (length > MOST_PARTS) {
    const [count, limit] = [String(length), String(MOST_PARTS)];
    const error = optionError(
      "link",
      fragment,
      "item-limit",
      count,
      "a number of parts up to ",
      limit,
    );
    return { link, errors: [error] };
  }
  for (const [option, value] of new URLSearchParams(query)) {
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

/** Lays a large board's random walls between frames, so that opening the link is quick. */
export async function layWalls(link: Link): Promise<void> {
  while (scatterSlice(link)) await breathe();
}

/** The steps of a link's attempt that come before any damage. */
export function soundAttempt(link: Link): string | undefined {
  const isSound = (attempt: string): boolean => errorIn({ ...link, attempt })?.option !== "attempt";
  if (!link.attempt || isSound(link.attempt)) return link.attempt || undefined;
  const steps = tidy(link.attempt).split(/[ ,;+]+/);
  let [sound, damaged] = [0, steps.length];
  while (damaged - sound > 1) {
    const middle = (sound + damaged) >> 1;
    if (isSound(steps.slice(0, middle).join(" "))) sound = middle;
    else damaged = middle;
  }
  return steps.slice(0, sound).join(" ") || undefined;
}

/** Checks a link. Each damaged part is added to `errors` and dropped, and the rest is kept. */
export function readLink(
  written: Link,
  errors: OptionError[] = [],
): { link: Link; errors: OptionError[] } {
  const link = { ...written };
  for (const [name, choices] of [
    ["code", CODES],
    ["write", writeOptionsLike(tidy(link.write))],
  ] as const) {
    const word = tidy(link[name]);
    if (name in link) link[name] = choices.find((choice) => choice === word);
    if (word && !link[name])
      errors.push(
        optionError(name, written[name] ?? "", "not-a-choice", word, "one of ", choices.join(", ")),
      );
  }
  for (let error = errorIn(link); error; error = errorIn(link)) {
    // An option that is absent is wrong only because the walls or the task leave it no room.
    const name = [error.option, "blocked", "task"]
      .filter(isLinkName)
      .find((each) => link[each]?.trim());
    if (!name) return { link, errors: [...errors, error] };
    link[name] =
      error.option === name ? withoutDamage(link, name, error, errors.length) : undefined;
    errors.push(error);
  }
  return { link, errors };
}

/** What can be kept of an option: a list's other items, or an attempt's first steps. */
function withoutDamage(
  link: Link,
  name: LinkName,
  { part }: OptionError,
  errorsSoFar: number,
): string | undefined {
  if (name === "attempt") return soundAttempt(link);
  const words = LISTS.includes(name) ? (link[name]?.split(/\s+/) ?? []) : [];
  const kept = words.filter((word) => word.toLowerCase() !== part.toLowerCase());
  const isMended = kept.length > 0 && kept.length < words.length && errorsSoFar < MOST_MENDED;
  return isMended ? kept.join(" ") : undefined;
}
