import type { LateLoader } from "./late-loader";
import type { Base } from "./services";

/** Opens what the address names, at the start and after each change. */
export function followAddress(base: Base, late: LateLoader): void {
  const { router, host, playing, notices, current } = base;
  const reveal = (): void => document.body.classList.add("ready");

  // The late bundle takes this over. Until then the page can show only the game.
  const loadScreens = async (): Promise<void> => {
    if (late.isLoaded) return;
    host.show(router.isHome, playing);
    if (router.isHome) return;
    const { path } = router.here;
    if (!(await late.load(() => router.go(path)))) router.home();
    reveal();
  };
  router.listeners.add(() => {
    notices.clearPassing();
    void loadScreens();
  });
  addEventListener("popstate", () => router.follow());
  router.follow();

  void current.queue.run(() => {
    host.isReady = true;
    host.redraw("grow");
    if (router.isHome) reveal();
  });
}
