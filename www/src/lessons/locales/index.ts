import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type LessonText = typeof en;

export const LESSON_TEXTS: Record<Language, LessonText> = { en, zh };
