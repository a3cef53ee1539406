import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

/** The words that the page and its tools share. */
export const SHELL_TEXTS: Record<Language, typeof en> = { en, zh };
