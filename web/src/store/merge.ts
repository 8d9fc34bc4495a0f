import { Game, newId, recordText } from "../core/game";
import type { GameExports, Pieces } from "../core/types";
import type { CurrentGame } from "./current-game";
import { type Database, runsOf, type StoredGame } from "./database";
import { storedGames } from "./library";
import { commit, type Write } from "./write";

export interface Incoming extends Pieces {
  id: string;
  moves: number;
}

/** Has the core choose between two records with one id. Gives what to store, if anything. */
export type Arbiter = (ours: string, theirs: string) => Promise<Incoming | null>;

export interface Merged {
  /** The id under which each incoming game can now be opened. */
  ids: string[];
  /** How many of them were not here before. */
  added: number;
}

/** What becomes of one incoming game: the id that it gets, and what to store, if anything. */
async function settle(
  database: Database,
  arbiter: Arbiter,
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
  const merged = ours === theirs ? null : await arbiter(ours, theirs);
  if (merged && merged.id !== game.id) return settle(database, arbiter, stored, merged);
  // Storing a deleted game again brings it back.
  return [game.id, merged ?? (rival?.deleted ? pieces : null)];
}

/** Stores what is new among `games`, and never a duplicate. */
export async function mergeGames(
  { core, current }: { core: GameExports; current: CurrentGame },
  arbiter: Arbiter,
  games: Incoming[],
  bests: [string, number][],
): Promise<Merged> {
  const { shelf } = current;
  for (const [key, score] of bests) shelf.raiseBest(key, score);
  await shelf.flush();
  const merged = await shelf.attempt(async (database): Promise<Merged> => {
    const stored = await storedGames(database);
    const writes = new Map<string, Write>();
    const ids: string[] = [];
    for (const game of games) {
      const [id, pieces] = await settle(database, arbiter, stored, game);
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
      return mergeGames({ core, current }, arbiter, games, bests);
    return { ids, added: writes.size };
  });
  current.catchUp(true);
  if (merged) return merged;

  // Storage has failed, so the games are held in memory like any other that could not be saved.
  const fresh = games.filter(({ id }) => !shelf.held.has(id));
  for (const game of fresh) shelf.add(Game.open(core, game));
  return { ids: games.map(({ id }) => id), added: fresh.length };
}
