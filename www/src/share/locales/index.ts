import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export type ShareText = typeof en;

export const SHARE_TEXTS: Record<Language, ShareText> = { en, zh };
