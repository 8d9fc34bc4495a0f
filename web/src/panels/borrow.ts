import { storageNotices } from "../app/storage-notices";
import type { Game } from "../bridge/game";
import { isRefusal } from "../bridge/module";
import type { Services } from "../services";

/** A copy of a game for the caller to release, or nothing after a message that says why. */
export async function borrowGame(
  { app, library }: Services,
  id: string,
): Promise<Game | undefined> {
  try {
    return await library.borrow(id);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    storageNotices(app).unreadable(error);
    return undefined;
  }
}
