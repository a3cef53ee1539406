import type { Language } from "../../locales/index.js";
import { en, type GridText } from "./en.js";
import { zh } from "./zh.js";

export type { GridText };

export const GRID_TEXTS: Record<Language, GridText> = { en, zh };
