import { t } from "../i18n/translate";
import { applyAppearance, onSystemPreference } from "./appearance";
import type { Texts } from "./language";
import type { LateLoader } from "./late-loader";
import type { Base } from "./services";

/** Keeps the page in line with the settings. `relabel` writes the first screen's fixed texts. */
export function followSettings(
  { settings, host, notices }: Base,
  texts: Texts,
  late: LateLoader,
  relabel: () => void,
): void {
  const loadWhatIsOn = (): void => {
    const { coach, clock, sound, vibration } = settings.values;
    if ([coach, clock, sound, vibration].some((each) => each !== "off"))
      void late.load(loadWhatIsOn);
  };
  const changeLanguage = async (): Promise<void> => {
    const before = document.documentElement.lang;
    await texts.apply();
    notices.clear("language");
    if (document.documentElement.lang === before) return;
    relabel();
    settings.tell();
  };
  const apply = (): void => {
    applyAppearance(settings.values);
    host.redraw();
    loadWhatIsOn();
    changeLanguage().catch(() => {
      const text = t("That language could not be downloaded.");
      notices.show({ topic: "language", text, action: [t("Retry"), apply], lasting: true });
    });
  };
  settings.listeners.add(apply);
  onSystemPreference(apply);
  loadWhatIsOn();
}
