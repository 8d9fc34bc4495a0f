import { causeOf, t } from "../i18n/translate";
import type { StoreEvents } from "../store/current-game";
import type { Needs } from "./services";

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
export function storageNotices({ notices, router }: Needs<"notices" | "router">): StoreEvents {
  const warn = (topic: string, text: string): void => {
    const action: [string, () => void] = [t("Export"), () => router.go("backup")];
    notices.show({ topic, text, action, lasting: true });
  };
  let trouble = "";
  return {
    trouble(error) {
      const text = error === undefined ? "" : troubleText(error);
      if (text === trouble) return;
      trouble = text;
      if (text) warn("storage", text);
      else notices.clear("storage");
    },
    unreadable(why) {
      const text = why.newer
        ? t("A game was saved by a newer version. It is kept as it is; reload to update.")
        : t("A saved game is damaged: {0}. It is set aside, unchanged.", causeOf(why));
      warn("unreadable", text);
    },
    split() {
      notices.show({
        topic: "line",
        text: t("Another tab played this game too. Both lines are in My games."),
      });
    },
    lineKept() {
      notices.show({
        topic: "line",
        text: t("The moves that you undid are kept in My games."),
      });
    },
    failed(error) {
      warn("failure", t("Something went wrong: {0}", causeOf(error)));
    },
  };
}
