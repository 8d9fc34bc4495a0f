import type { App } from "../app/app";
import { Game, newId, recordText } from "../bridge/game";
import type { Pieces } from "../bridge/types";
import type { Remote } from "../coach/remote";
import { type Database, runsOf, type StoredGame } from "./database";
import { storedGames } from "./library";
import { commit, type Write } from "./write";

export interface Incoming extends Pieces {
  id: string;
  moves: number;
}

export interface Merged {
  /** The id under which each incoming game can now be opened. */
  ids: string[];
  /** How many of them were not here before. */
  added: number;
}

/** What becomes of one incoming game: the id that it gets, and what to store, if anything. */
async function settle(
  database: Database,
  remote: Remote,
  stored: Map<string, StoredGame>,
  game: Incoming,
): Promise<[string, Pieces | null]> {
  if (!stored.has(game.id)) return [game.id, game];
  const rival = stored.get(game.id);
  const pieces = {
    header: String(rival?.header),
    runs: await database.getAll("runs", runsOf(game.id)),
  };
  const [ours, theirs] = [recordText(pieces), recordText(game)];
  const merged =
    ours === theirs ? null : await remote.call<Incoming | null>("merge_games", ours, theirs);
  if (merged && merged.id !== game.id) return settle(database, remote, stored, merged);
  // Storing a deleted game again brings it back.
  return [game.id, merged ?? (rival?.deleted ? pieces : null)];
}

/** Stores what is new among `games`, and never a duplicate. */
export async function mergeGames(
  app: App,
  remote: Remote,
  games: Incoming[],
  bests: [string, number][],
): Promise<Merged> {
  const { shelf } = app.play;
  for (const [key, score] of bests) shelf.raiseBest(key, score);
  await shelf.flush();
  const merged = await shelf.attempt(async (database): Promise<Merged> => {
    const stored = await storedGames(database);
    const writes = new Map<string, Write>();
    const ids: string[] = [];
    for (const game of games) {
      const [id, pieces] = await settle(database, remote, stored, game);
      ids.push(id);
      if (!pieces) continue;
      const revision = { writer: newId(), count: 1 };
      writes.set(id, {
        ...pieces,
        id,
        firstRun: 0,
        base: stored.get(id)?.revision,
        revision,
        bests: [],
        slots: [],
      });
    }
    if (!(await commit(database, [...writes.values()], bests)))
      return mergeGames(app, remote, games, bests);
    return { ids, added: writes.size };
  });
  app.play.catchUp(true);
  if (merged) return merged;

  // Storage has failed, so the games are held in memory like any other that could not be saved.
  const fresh = games.filter(({ id }) => !shelf.held.has(id));
  for (const game of fresh) shelf.add(Game.open(app.core, game));
  return { ids: games.map(({ id }) => id), added: fresh.length };
}
