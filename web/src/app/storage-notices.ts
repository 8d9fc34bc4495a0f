import { causeOf, t } from "../text/translate";
import type { App } from "./app";
import type { PlayEvents } from "./play";

function troubleText(error: unknown): string {
  const name = (error as { name?: unknown }).name;
  if (name === "QuotaExceededError") {
    return t(
      "Storage is full, so new moves are not being saved. You can play on, and export your games.",
    );
  }
  if (name === "VersionError") {
    return t(
      "Your games were saved by a newer version and are left as they are. Reload to update; until then, moves are not saved.",
    );
  }
  return t(
    "This browser is blocking storage, so moves are not being saved. You can play on, and export your games.",
  );
}

/** Says in plain words what storage did, and offers an export where something is at risk. */
export function storageNotices(app: App): PlayEvents {
  const warn = (topic: string, text: string): void => {
    const action: [string, () => void] = [t("Export"), () => app.late((late) => late.exportAll())];
    app.notices.show({ topic, text, action, lasting: true });
  };
  let trouble = "";
  return {
    trouble(error) {
      const text = error === undefined ? "" : troubleText(error);
      if (text === trouble) return;
      trouble = text;
      if (text) warn("storage", text);
      else app.notices.clear("storage");
    },
    unreadable(why) {
      const text = why.newer
        ? t("A game was saved by a newer version. It is kept as it is; reload to update.")
        : t("A saved game is damaged: {0}. It is set aside, unchanged.", causeOf(why));
      warn("unreadable", text);
    },
    split() {
      app.notices.show({
        topic: "line",
        text: t("Another tab played this game too. Both lines are in My games."),
      });
    },
    lineKept() {
      app.notices.show({
        topic: "line",
        text: t("The moves that you undid are kept in My games."),
      });
    },
    failed(error) {
      warn("failure", t("Something went wrong: {0}", causeOf(error)));
    },
  };
}
