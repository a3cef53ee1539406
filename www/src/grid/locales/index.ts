import type { Language } from "../../locales/index.js";
import { en } from "./en.js";
import { zh } from "./zh.js";

export const GRID_TEXTS: Record<Language, typeof en> = { en, zh };
