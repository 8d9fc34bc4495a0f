import { t } from "../i18n/translate";
import { refetch } from "../store/refetch";
import type { Notices } from "../ui/notices";
import { importScript } from "./import-script";
import type { Base, Late } from "./services";

export type Start = (base: Base, library: WebAssembly.Module) => Promise<Late>;

/** A download that takes longer goes on, but nothing waits for it. */
const PATIENCE_MS = 6000;

function loadStyle(path: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: path });
  document.head.append(link);
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

/** Loads all that is not the first screen, once something needs it. */
export class LateLoader {
  isLoaded = false;
  private loading: Promise<Late | undefined> | undefined;
  /** A download that was given up on may yet arrive, but the bundle starts only once. */
  private started: Promise<Late> | undefined;
  private hasFailed = false;

  /** `texts` loads the late bundle's texts in the player's language. */
  constructor(
    private readonly base: () => Promise<Base>,
    private readonly texts: () => Promise<unknown>,
    private readonly notices: Notices,
  ) {}

  /** Gives nothing if it cannot be loaded. With a `retry`, the player is then told and offered it. */
  async load(retry?: () => unknown): Promise<Late | undefined> {
    this.loading ??= new Promise((end) => {
      this.start().then(end, () => end(undefined));
      void this.base().then(() => setTimeout(end, PATIENCE_MS));
    });
    const late = await this.loading;
    if (late) {
      this.notices.clear("late");
    } else {
      this.loading = undefined;
      this.hasFailed = true;
      if (retry) this.report(retry);
    }
    return late;
  }

  private async start(): Promise<Late> {
    if (this.started) return this.started;
    if (this.hasFailed)
      await Promise.all([ASSETS.late, ASSETS.library, ASSETS.lateStyle].map(refetch));
    const [{ start }, library, base] = await Promise.all([
      importScript<{ start: Start }>(ASSETS.late, this.hasFailed),
      fetch(ASSETS.library).then(async (file) => WebAssembly.compile(await file.arrayBuffer())),
      this.base(),
      loadStyle(ASSETS.lateStyle),
      this.texts(),
    ]);
    this.started ??= start(base, library);
    const late = await this.started;
    this.isLoaded = true;
    return late;
  }

  private report(retry: () => unknown): void {
    const text = navigator.onLine
      ? t("That part of the game could not be loaded. Check your connection; your game is safe.")
      : t("You are offline, and that part of the game has not been downloaded yet.");
    this.notices.show({ topic: "late", text, action: [t("Retry"), retry], lasting: true });
  }
}
