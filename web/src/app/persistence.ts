import { readLocal, writeLocal } from "../store/local";
import { t } from "../text/translate";
import type { App } from "./app";

const GAMES_BEFORE_ADVICE = 4;
const ADVISED = "twenty48.advised";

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

/** Asks the browser to keep the player's games, and advises a backup where it will not promise. */
export function keepStorage(app: App): void {
  app.afterFirstMove(() => navigator.storage?.persist?.().catch(() => {}));
  app.play.listeners.add(({ kind }) => {
    if (kind === "begin") adviseBackup(app).catch(() => {});
  });
}
