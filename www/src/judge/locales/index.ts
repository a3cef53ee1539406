import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type JudgeText = typeof en;

export const JUDGE_TEXTS: Record<Language, JudgeText> = { en, zh };
