import type { Late, start } from "../late";
import { causeOf, t } from "../text/translate";
import type { App } from "./app";

function loadStyle(path: string): Promise<unknown> {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: path });
  document.head.append(link);
  return new Promise((resolve, reject) =>
    Object.assign(link, { onload: resolve, onerror: reject }),
  );
}

/** Returns a function that runs something from the late code, loading that first if need be. */
export function lateLoader(app: App): (use: (late: Late) => unknown) => void {
  let loading: Promise<Late> | undefined;
  let failures = 0;

  const load = async (): Promise<Late> => {
    // A browser remembers a failed import by its address.
    const address = `./${ASSETS.late}${failures > 0 ? `#${failures}` : ""}`;
    const [module] = await Promise.all([
      import(address) as Promise<{ start: typeof start }>,
      loadStyle(ASSETS.lateStyle),
    ]);
    return module.start(app);
  };

  const run = async (use: (late: Late) => unknown): Promise<void> => {
    loading ??= load();
    const late = await loading.catch(() => undefined);
    if (late) {
      app.notices.clear("late");
      await use(late);
      return;
    }
    loading = undefined;
    failures++;
    const text = navigator.onLine
      ? t("That part of the game could not be loaded. Your game is safe; try again, or reload.")
      : t("You are offline, and that part of the game has not been downloaded yet.");
    app.notices.show({ topic: "late", text, action: [t("Retry"), () => request(use)] });
  };

  const request = (use: (late: Late) => unknown): void => {
    run(use).catch((error: unknown) => {
      app.notices.show({
        topic: "failure",
        text: t("Something went wrong: {0}", causeOf(error)),
        lasting: true,
      });
    });
  };
  return request;
}
