import type { Language } from "../../locales/index.js";
import { type Comparison, en, type GrowthText } from "./en.js";
import { zh } from "./zh.js";

export type { Comparison, GrowthText };

export const GROWTH_TEXTS: Record<Language, GrowthText> = { en, zh };
