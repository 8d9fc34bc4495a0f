import { filesOf, languageFor } from "../i18n/choose";
import { addTexts, type Catalogue } from "../i18n/translate";
import { importScript } from "./import-script";

/** Loads the texts of the language that is chosen, and only those. */
export class Texts {
  /** How many of a language's two files are needed: the first screen's, and then the rest. */
  private parts = 1;

  constructor(private readonly setting: () => string) {}

  /** Sets the page's language once its texts are here. Fails, and changes nothing, if they are not. */
  async apply(): Promise<void> {
    const language = languageFor(this.setting());
    const tag = language === "zh" ? "zh-CN" : language;
    const paths = filesOf(language).slice(0, this.parts);
    const files = await Promise.all(
      paths.map((path) => importScript<{ default: Catalogue }>(path)),
    );
    for (const file of files) addTexts(tag, file.default);
    if (language === languageFor(this.setting())) document.documentElement.lang = tag;
  }

  /** Without its translation, the late bundle still works in English. */
  async addLate(): Promise<void> {
    this.parts = 2;
    await this.apply().catch(() => {});
  }
}
