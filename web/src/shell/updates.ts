import { t } from "../i18n/translate";
import type { Needs } from "./services";

type Page = Needs<"current" | "notices">;

function offer({ current, notices }: Page, worker: ServiceWorker): void {
  const update = async (): Promise<void> => {
    await current.shelf.flush();
    // Another tab may have let the update in already.
    if (worker.state !== "installed") location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    worker.postMessage("update");
  };
  notices.show({
    topic: "update",
    text: t("A new version is ready."),
    action: [t("Update"), () => void update()],
    lasting: true,
  });
}

/** Offers a new version of the site once it is on the device. It waits until the player asks. */
export async function offerUpdates(page: Page): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const check = (): void => {
    if (registration.waiting) offer(page, registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", watch);
  watch();
  check();
}
