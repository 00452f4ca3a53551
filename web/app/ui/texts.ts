import type { Language } from "../../lib/language";

export type { Language };
export type Translated<T = string> = Record<Language, T>;

/** A feature's texts. One that is missing in Chinese, or takes other arguments, is a type error. */
export function defineTexts<T>(texts: { en: T; zh: NoInfer<T> }): Translated<T> {
  return texts;
}

/** The language for a tag such as "zh-CN". */
export function languageOf(tag: string): Language {
  return tag.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export const LANGUAGE_TAGS: Translated = { en: "en", zh: "zh-CN" };
