import { t } from "../i18n/translate";
import type { Notices } from "../ui/notices";
import { importFile } from "./import-file";
import type { Base, Late } from "./services";

export type Start = (base: Base, library: ArrayBuffer) => Promise<Late>;

function loadStyle(path: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: path });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

async function loadBytes(path: string): Promise<ArrayBuffer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

/** Loads all that is not the first screen, once something needs it. */
export class LateLoader {
  isLoaded = false;
  private loading: Promise<Late> | undefined;

  /** `texts` loads the late bundle's texts in the player's language. */
  constructor(
    private readonly base: () => Promise<Base>,
    private readonly texts: () => Promise<unknown>,
    private readonly notices: Notices,
  ) {}

  /** Gives nothing if it cannot be loaded. With a `retry`, that is also said, and the retry offered. */
  async load(retry?: () => unknown): Promise<Late | undefined> {
    this.loading ??= this.start();
    const late = await this.loading.catch(() => {
      this.loading = undefined;
      return undefined;
    });
    if (late) this.notices.clear("late");
    else if (retry) this.report(retry);
    return late;
  }

  private async start(): Promise<Late> {
    const [{ start }, library, base] = await Promise.all([
      importFile<{ start: Start }>(ASSETS.late),
      loadBytes(ASSETS.library),
      this.base(),
      loadStyle(ASSETS.lateStyle),
      this.texts(),
    ]);
    const late = await start(base, library);
    this.isLoaded = true;
    return late;
  }

  private report(retry: () => unknown): void {
    const text = navigator.onLine
      ? t("That part of the game could not be loaded. Your game is safe; try again, or reload.")
      : t("You are offline, and that part of the game has not been downloaded yet.");
    this.notices.show({ topic: "late", text, action: [t("Retry"), retry], lasting: true });
  }
}
