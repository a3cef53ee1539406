import type { Language } from "../../locales/index.js";
import { type AlgorithmText, en } from "./en.js";
import { zh } from "./zh.js";

export type { AlgorithmText };

export const ALGORITHM_TEXTS: Record<Language, AlgorithmText> = { en, zh };
