import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** The strings that only the page needs, which the embed script does without. */
export type PageText = typeof en;

export const PAGE_TEXTS: Record<Language, PageText> = { en, zh };
