import { ALGORITHM_TEXTS, type AlgorithmText } from "../../algorithms/locales/index.js";
import { FAULT_TEXTS, type FaultText } from "../../locales/faults/index.js";
import type { Language } from "../../locales/index.js";
import { en, type ViewText } from "./en.js";
import { zh } from "./zh.js";

/** Every string that a figure shows, apart from a task's. */
export type Text = ViewText & AlgorithmText & FaultText;

const joined = (own: ViewText, language: Language): Text => ({
  ...own,
  ...ALGORITHM_TEXTS[language],
  ...FAULT_TEXTS[language],
  legend: { ...own.legend, ...ALGORITHM_TEXTS[language].legend },
});

const TEXTS: Record<Language, Text> = { en: joined(en, "en"), zh: joined(zh, "zh") };

export const textIn = (language: Language): Text => TEXTS[language];
