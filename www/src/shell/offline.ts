// The one-file page, which www/build/offline.js writes.

import type { Language } from "../locales/index.js";
import { type Link, writeLink } from "./link.js";
import { SHELL_TEXTS } from "./locales/index.js";

export const OFFLINE_NAME = "knight-moves-offline.html";

/** In the one-file page, the address of the embed script that it holds. */
const heldScript = (): string | undefined => document.documentElement.dataset.offline;

export const isOffline = (): boolean => heldScript() !== undefined;

/** Python cannot start from a file. */
export const isServed = (): boolean => location.protocol.startsWith("http") && !isOffline();

export const scriptAddress = (): string => heldScript() ?? "knight-moves.js";

export const guideAddress = (language: Language): string =>
  `${isOffline() ? "?guide" : "guide.html"}#lang=${language}`;

/** The option `write`, or an example that has it, where a lesson's row or link may have them. */
const WRITE_SLIDE =
  /(^|[#&|\t]) *(write=|example=(write-|learn-(gaps|mistake|nothing|grid|write)))/im;

/** What to tell someone before they save `link` as one file, or nothing. */
export function offlineWarning({ lesson, example, write }: Link, language: Language): string {
  // Every built-in lesson ends in Write.
  const hasWrite = lesson ? WRITE_SLIDE.test(lesson) : (example ?? write) !== undefined;
  return hasWrite ? SHELL_TEXTS[language].noWriteOffline : "";
}

/** The one-file page, set to open at `link`. `undefined` if this page cannot read it. */
export async function offlineCopy(link: Link): Promise<Blob | undefined> {
  const response = isOffline() ? undefined : await fetch(OFFLINE_NAME).catch(() => undefined);
  const source = response?.ok
    ? new DOMParser().parseFromString(await response.text(), "text/html")
    : document;
  const opener = source.querySelector("#opener")?.cloneNode(true) as HTMLElement | undefined;
  if (!opener) return undefined;
  opener.dataset.link = writeLink(link);
  return new Blob([`<!doctype html>\n<meta charset="utf-8">\n${opener.outerHTML}\n`], {
    type: "text/html",
  });
}
