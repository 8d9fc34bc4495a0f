import type { Language } from "./translate";

/** The language for a setting of `auto`, `en` or `zh`. */
export function languageFor(setting: string | undefined): Language {
  const firstKnown = [setting ?? "", ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return /^zh/i.test(firstKnown ?? "") ? "zh-CN" : "en";
}
