// A page that is closing cannot wait for IndexedDB. It leaves its last write in local storage,
// which takes it at once, and the next page to open completes it.

import { Game } from "../core/game";
import type { GameExports } from "../core/types";
import { type Database, runsOf } from "./database";
import { localKeys, readLocal, writeLocal } from "./local";
import { commit, type Write } from "./write";

const PREFIX = "twenty48.journal.";

export function setJournal(writer: string, write: Write | undefined): void {
  writeLocal(PREFIX + writer, write);
}

/** The write as a game of its own, for when another tab has changed the game meanwhile. */
async function apart(database: Database, core: GameExports, write: Write): Promise<Write> {
  const game = Game.open(core, { header: write.header, runs: [] });
  game.rename();
  const { header } = game.pieces(0, 0);
  game.release();
  const earlier = (await database.getAll("runs", runsOf(write.id))).slice(0, write.firstRun);
  return { ...write, id: game.state.id, header, firstRun: 0, runs: [...earlier, ...write.runs] };
}

export async function completeJournals(database: Database, core: GameExports): Promise<void> {
  for (const key of localKeys(PREFIX)) {
    const write = readLocal<Write>(key);
    try {
      if (write && !(await commit(database, [write]))) {
        await commit(database, [await apart(database, core, write)]);
      }
      writeLocal(key, undefined);
    } catch {
      // It stays for a later start, when there may be room, or a version that can read it.
    }
  }
}
