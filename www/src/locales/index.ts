import { en, type Text } from "./en.js";
import { zh } from "./zh.js";

export type { Text };

const LANGUAGES = { en, zh } satisfies Record<string, Text>;

export type Language = keyof typeof LANGUAGES;

/** The language that an HTML `lang` asks for, or English. */
export function languageOf(tag: string | null | undefined): Language {
  const code = tag?.trim().toLowerCase().slice(0, 2) ?? "";
  return code in LANGUAGES ? (code as Language) : "en";
}

export const textIn = (language: Language): Text => LANGUAGES[language];
