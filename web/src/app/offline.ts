import { readLocal, writeLocal } from "../store/local";
import { t } from "../text/translate";
import type { App } from "./app";

/** Caching starts with the first move, or after this long, so that it never slows the first load. */
const CACHE_AFTER_MS = 3000;
const GAMES_BEFORE_ADVICE = 4;
const ADVISED = "twenty48.advised";

function offerUpdate(app: App, worker: ServiceWorker): void {
  const update = async (): Promise<void> => {
    await app.play.shelf.flush();
    // Another tab may have let the update in already.
    if (worker.state !== "installed") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.postMessage("update");
  };
  const text = t("A new version is ready.");
  app.notices.show({
    topic: "update",
    text,
    action: [t("Update"), () => void update()],
    lasting: true,
  });
}

async function cacheSite(app: App): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const check = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller)
      offerUpdate(app, registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}

async function adviseBackup(app: App): Promise<void> {
  if (readLocal(ADVISED) || (await navigator.storage?.persisted?.())) return;
  const database = await app.play.shelf.database();
  if ((await database.count("games")) < GAMES_BEFORE_ADVICE) return;
  writeLocal(ADVISED, true);
  app.notices.show({
    topic: "advice",
    text: t(
      "This browser may clear your games if you stay away. Install the game from its menu, or keep a backup.",
    ),
    action: [t("Back up"), () => app.late((late) => late.exportAll())],
    lasting: true,
  });
}

/** Keeps the site and the player's games on the device. Where a browser declines, play goes on. */
export function keepOnDevice(app: App): void {
  const decline = (): void => {};
  let isCaching = false;
  const cache = (): void => {
    if (!isCaching) cacheSite(app).catch(decline);
    isCaching = true;
  };
  setTimeout(cache, CACHE_AFTER_MS);

  let hasAsked = false;
  app.play.listeners.add(({ kind }) => {
    if (kind === "begin") adviseBackup(app).catch(decline);
    if (kind !== "move" || hasAsked) return;
    hasAsked = true;
    setTimeout(() => {
      navigator.storage?.persist?.().catch(decline);
      cache();
    }, 300);
  });
}
