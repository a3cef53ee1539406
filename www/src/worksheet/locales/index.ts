import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type WorksheetText = typeof en;

export const WORKSHEET_TEXTS: Record<Language, WorksheetText> = { en, zh };
