import { t } from "../i18n/translate";
import { readLocal, writeLocal } from "../store/local";
import type { Needs } from "./services";

type Page = Needs<"current" | "notices" | "router">;

const GAMES_BEFORE_ADVICE = 4;
const ADVISED = "twenty48.advised";

async function adviseBackup(page: Page): Promise<void> {
  if (readLocal(ADVISED) || (await navigator.storage?.persisted?.())) return;
  const database = await page.current.shelf.database();
  if ((await database.count("games")) < GAMES_BEFORE_ADVICE) return;
  writeLocal(ADVISED, true);
  page.notices.show({
    topic: "advice",
    text: t(
      "This browser may clear your games if you stay away. Install the game from its menu, or keep a backup.",
    ),
    action: [t("Back up"), () => page.router.go("backup")],
    lasting: true,
  });
}

/** Asks the browser to keep the player's games, and advises a backup where it will not promise. */
export function keepStorage(page: Page): void {
  page.current.afterFirstMove(() => navigator.storage?.persist?.().catch(() => {}));
  page.current.listeners.add(({ kind }) => {
    if (kind === "begin") adviseBackup(page).catch(() => {});
  });
}
