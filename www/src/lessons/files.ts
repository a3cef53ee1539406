// A lesson leaving the editor as a link or a file, and coming back from a file.

import { download } from "../shell/download.js";
import { splitLink } from "../shell/link.js";
import { offlineCopy } from "../shell/offline.js";
import { addressOf } from "../shell/reach.js";
import type { Editor } from "./editor.js";
import { faultOf } from "./faults.js";
import { readLesson } from "./text.js";

/** Many times the one-file page, which is the largest thing that holds a lesson. */
const MOST_FILE_BYTES = 20_000_000;

export async function copyLink(editor: Editor): Promise<void> {
  try {
    await navigator.clipboard.writeText(addressOf(editor.link));
    editor.say({ kind: "copied" });
  } catch {
    editor.say({ kind: "copyByHand" });
  }
}

export async function save(editor: Editor): Promise<void> {
  const name = editor.lesson.title.trim().slice(0, 80) || "knight-moves-lesson";
  const file = await offlineCopy(editor.link);
  if (file) download(file, `${name}.html`);
  editor.say(file ? undefined : { kind: "cannotSave" });
}

/** The lesson in a saved page, whose scripts are not run, or in a text file. */
async function lessonIn(file: File): Promise<string | undefined> {
  if (file.size > MOST_FILE_BYTES) return undefined;
  const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  if (/^\s*</.test(text)) {
    const page = new DOMParser().parseFromString(text, "text/html");
    return splitLink(page.querySelector<HTMLElement>("#opener")?.dataset.link ?? "").link.lesson;
  }
  const { slides, excess } = readLesson(text);
  const hasSlide = slides.some((slide) => faultOf(slide) !== "not-a-slide");
  return hasSlide || excess?.of === "slides" ? text : undefined;
}

export async function openFile(editor: Editor, file: File): Promise<void> {
  const text = await lessonIn(file).catch(() => undefined);
  if (text) editor.adopt(text);
  else editor.say({ kind: "notALesson", file: file.name });
}
