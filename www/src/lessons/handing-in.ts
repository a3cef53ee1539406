// A whole lesson's work in one link: `attempts=1:b3 c5,4:c2` and `passed=1 6`. A slide goes by its
// number or, in a built-in lesson, by its id. People keep these: the format can only grow.

import type { OptionError } from "../engine/types.js";
import type { Link } from "../shell/link.js";
import type { Visit } from "../shell/scene.js";
import type { Shell } from "../shell/shell.js";
import { tidy } from "../state/option-readers.js";
import { optionError } from "../state/options.js";
import { bookmarkAt, exercisesIn, type Place, placeOf } from "./place.js";

/** It never holds code. */
export function handedIn(shell: Shell, place: Place): Link {
  const exercises = exercisesIn(place);
  const attempts = exercises.flatMap(({ name, key }) => {
    const attempt = shell.attemptAt(key);
    return attempt ? `${name}:${attempt}` : [];
  });
  const passed = exercises.filter(({ key }) => shell.hasPassed(key)).map(({ name }) => name);
  return {
    lang: shell.link.lang,
    ...bookmarkAt(shell.scene, place.index),
    attempts: attempts.join(",") || undefined,
    passed: passed.join(" ") || undefined,
  };
}

/** The work that a link hands in. What names no slide with something to do joins `errors`. */
export function workIn(link: Link, errors: OptionError[]): Visit | undefined {
  const [place, { attempts, passed }] = [placeOf(link), link];
  if (!place || (attempts === undefined && passed === undefined)) return undefined;
  const exercises = exercisesIn(place);
  const named = (option: "attempts" | "passed", name: string): string[] => {
    const found = exercises.find((each) => each.name === name.trim());
    const names = exercises.map((each) => each.name).join(", ");
    if (!found)
      errors.push(optionError(option, link[option] ?? "", "not-a-choice", name, "one of ", names));
    return found ? [found.key] : [];
  };
  const items = (list: string | undefined, between: RegExp): string[] =>
    tidy(list)
      .split(between)
      .filter(Boolean)
      .slice(0, exercises.length + 1);
  const pairs = items(attempts, /,/).flatMap((item) => {
    const [name = "", steps = ""] = item.split(":");
    return named("attempts", name).map((task) => [task, steps.trim()]);
  });
  return {
    attempts: Object.fromEntries(pairs),
    passed: items(passed, /[ ,]/).flatMap((name) => named("passed", name)),
    handedIn: { attempts, passed },
  };
}
