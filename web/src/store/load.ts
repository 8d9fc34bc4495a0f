import { Game } from "../core/game";
import type { GameExports } from "../core/types";
import { isRefusal, type Refusal } from "../core/values";
import { type Database, type Revision, runsOf } from "./database";

/** A stored game that cannot be read. It is left in storage as it is. */
export interface Unreadable extends Refusal {
  /** The game's last position, if that much was whole. */
  remains?: Game;
}

/** Reads the header and the runs near the current move, so a long game opens as fast as a short one. */
export async function loadGame(
  database: Database,
  core: GameExports,
  id: string,
): Promise<[Game, Revision] | undefined> {
  const transaction = database.transaction(["games", "runs"]);
  const stored = await transaction.objectStore("games").get(id);
  if (stored === undefined || stored?.deleted) return undefined;
  const game = Game.open(core, { header: String(stored?.header), runs: [] });

  const runs = transaction.objectStore("runs");
  const [first, last] = game.runsNear();
  const near = await runs.getAll(runsOf(id, first, last));
  for (const [index, run] of near.entries()) game.stored[first + index] = run;
  if (near.length < game.state.runs) {
    // In the same transaction, so that no other tab can write in between.
    game.loading = runs.getAll(runsOf(id)).then((all) => {
      for (const [index, run] of all.entries()) game.stored[index] ??= run;
      game.loading = undefined;
    });
  }
  try {
    game.reach();
  } catch (error) {
    throw isRefusal(error) ? ({ ...error, remains: game } satisfies Unreadable) : error;
  }
  return [game, stored.revision];
}
