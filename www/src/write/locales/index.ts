import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type WriteText = typeof en;

export const WRITE_TEXTS: Record<Language, WriteText> = { en, zh };
