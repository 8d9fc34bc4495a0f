import { isRefusal, type Message } from "../core/values";

type Value = string | number;
/** By English text: its wording in one language. The build compiles a plural into a function. */
export type Catalogue = Record<string, string | ((values: Value[]) => string) | undefined>;
export type Language = "en" | "zh-CN";

/** The first screen and the late bundle each hold a copy of this file, and share the catalogues. */
const shared = globalThis as { catalogues?: Record<Language, Catalogue> };
shared.catalogues ??= { en: {}, "zh-CN": {} };
const { catalogues } = shared;

export function language(): Language {
  return document.documentElement.lang as Language;
}

export function addTexts(to: Language, texts: Catalogue): void {
  Object.assign(catalogues[to], texts);
}

/** An English text in the page's language, with `values` in place of its `{0}`, `{1}`... */
export function t(english: string, ...values: Value[]): string {
  const wording = catalogues[language()][english] ?? catalogues.en[english] ?? english;
  if (typeof wording === "function") return wording(values);
  return wording.replace(/\{(\d)\}/g, (_, slot: string) => String(values[Number(slot)]));
}

export function translate({ pattern, values }: Message): string {
  return t(
    pattern,
    ...values.map((value) => (typeof value === "string" ? value : translate(value))),
  );
}

/** The cause of anything that was thrown. */
export function causeOf(error: unknown): string {
  if (isRefusal(error)) return translate(error.error);
  return error instanceof Error ? error.message : String(error);
}
