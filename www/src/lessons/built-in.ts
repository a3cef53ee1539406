// The lessons that come with the page, whose slides links name by `example`.

import type { Language } from "../locales/index.js";
import type { Link } from "../shell/link.js";
import { SHELL_TEXTS } from "../shell/locales/index.js";
import { courseWith, isStageId, STAGES } from "./courses.js";
import { EXAMPLES, isExampleId, lessonWith } from "./examples.js";
import { LESSON_TEXTS } from "./locales/index.js";

export interface BuiltIn {
  title: string;
  slides: { id: string; link: Link; heading: string; point: string }[];
}

/** The one that has this example or stage. */
export function builtInWith(
  id: string | undefined,
  language: Language = "en",
): BuiltIn | undefined {
  const { examples, courses } = LESSON_TEXTS[language];
  if (isStageId(id)) {
    const { name, ids } = courseWith(id);
    const slides = ids.map((id) => {
      const { name, idea } = courses.stages[id];
      return { id, link: STAGES[id], heading: name, point: idea };
    });
    return { title: SHELL_TEXTS[language].courses[name][0], slides };
  }
  if (!isExampleId(id)) return undefined;
  const { name, ids } = lessonWith(id);
  const slides = ids.map((id) => {
    const [heading, point] = examples.captions[id];
    return { id, link: EXAMPLES[id], heading, point };
  });
  return { title: examples.titles[name], slides };
}
