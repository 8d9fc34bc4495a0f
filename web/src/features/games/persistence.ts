import { t } from "../../i18n/translate";
import type { Needs } from "../../shell/services";
import { readLocal, writeLocal } from "../../store/local";
import { answer, storeOf } from "../../store/requests";

type Page = Needs<"current" | "notices" | "router">;

/** By then a game is worth keeping, and a browser's question about storage makes sense. */
const MOVES_WORTH_KEEPING = 200;
const GAMES_BEFORE_ADVICE = 4;
const ASKED = "twenty48.asked";
const ADVISED = "twenty48.advised";
const ASK_AGAIN_MS = 30 * 24 * 60 * 60 * 1000;

/** Firefox asks the player, so this waits for a pause in play, and is seldom repeated. */
async function askToKeep(): Promise<void> {
  if (Date.now() - Number(readLocal(ASKED)) < ASK_AGAIN_MS) return;
  writeLocal(ASKED, Date.now());
  await navigator.storage?.persist?.();
}

function advice(): string {
  // Only on an iPhone or iPad, where a page on the Home Screen gets storage of its own.
  const { standalone } = navigator as { standalone?: boolean };
  return standalone === false && navigator.maxTouchPoints > 0
    ? t(
        "Safari may clear your games if you stay away. To keep them, export a backup, add this page to your Home Screen, and import the backup there.",
      )
    : t("This browser may clear your games if you stay away. A backup keeps them safe.");
}

async function adviseBackup({ current, notices, router }: Page): Promise<void> {
  if (readLocal(ADVISED) || (await navigator.storage?.persisted?.())) return;
  const count = await current.shelf.attempt((database) =>
    answer(storeOf(database, "games").count()),
  );
  if ((count ?? 0) < GAMES_BEFORE_ADVICE) return;
  writeLocal(ADVISED, true);
  notices.show({
    topic: "advice",
    text: advice(),
    action: [t("Back up"), () => router.go("backup")],
    lasting: true,
  });
}

/** Asks the browser to keep the player's games, and advises a backup where it will not promise. */
export function keepStorage(page: Page): void {
  const { current, notices, router } = page;
  // The advice is for the pause between games, and must not take room from a review or a lesson.
  router.listeners.add(() => notices.clear("advice"));
  let hasSomethingToKeep = false;
  const follow = (kind: string): void => {
    const { over, moves } = current.game.state;
    hasSomethingToKeep ||= over || moves >= MOVES_WORTH_KEEPING;
    const isPause = over || kind === "begin" || kind === "open";
    if (hasSomethingToKeep && isPause) askToKeep().catch(() => {});
    if (kind === "begin" && router.isHome) adviseBackup(page).catch(() => {});
    if (over) notices.clear("advice");
  };
  current.listeners.add(({ kind }) => follow(kind));
  follow("refresh");
}
