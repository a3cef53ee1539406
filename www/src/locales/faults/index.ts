import type { Language } from "../index.js";
import { en, type FaultText } from "./en.js";
import { zh } from "./zh.js";

export type { FaultText };

export const FAULT_TEXTS: Record<Language, FaultText> = { en, zh };
