const LANGUAGES = ["en", "zh"] as const;

/** Each room has a `locales` folder, with its strings in every one of these. */
export type Language = (typeof LANGUAGES)[number];

/** The language that an HTML `lang` asks for, or English. */
export function languageOf(tag: string | null | undefined): Language {
  const code = tag?.trim().toLowerCase().slice(0, 2);
  return LANGUAGES.find((language) => language === code) ?? "en";
}
