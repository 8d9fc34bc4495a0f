import { t } from "../i18n/translate";
import type { Needs } from "./services";

type Page = Needs<"current" | "notices">;

/** Caching starts with the first move, or after this long, so that it never slows the first load. */
const CACHE_AFTER_MS = 3000;

function offerUpdate(page: Page, worker: ServiceWorker): void {
  const update = async (): Promise<void> => {
    await page.current.shelf.flush();
    // Another tab may have let the update in already.
    if (worker.state !== "installed") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.postMessage("update");
  };
  const text = t("A new version is ready.");
  page.notices.show({
    topic: "update",
    text,
    action: [t("Update"), () => void update()],
    lasting: true,
  });
}

async function cacheSite(page: Page): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const check = (): void => {
    if (registration.waiting && navigator.serviceWorker.controller)
      offerUpdate(page, registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}

/** Keeps the site on the device. Where a browser declines, play goes on. */
export function workOffline(page: Page): void {
  let isCaching = false;
  const cache = (): void => {
    if (!isCaching) cacheSite(page).catch(() => {});
    isCaching = true;
  };
  setTimeout(cache, CACHE_AFTER_MS);
  page.current.afterFirstMove(cache);
}
