import { ALGORITHM_TEXTS, type AlgorithmText } from "../../algorithms/locales/index.js";
import { FAULT_TEXTS, type FaultText } from "../../locales/faults/index.js";
import type { Language } from "../../locales/index.js";
import { en, type ViewText } from "./en.js";
import { zh } from "./zh.js";

/** Every string that a figure shows, apart from a task's. */
export type Text = ViewText & AlgorithmText & FaultText;

const TEXTS: Record<Language, Text> = {
  en: { ...en, ...ALGORITHM_TEXTS.en, ...FAULT_TEXTS.en },
  zh: { ...zh, ...ALGORITHM_TEXTS.zh, ...FAULT_TEXTS.zh },
};

export const textIn = (language: Language): Text => TEXTS[language];
