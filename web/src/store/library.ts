import { type Game, recordText } from "../core/game";
import type { LibraryExports, Pieces, Summary } from "../core/types";
import { isRefusal } from "../core/values";
import type { CurrentGame } from "./current-game";
import { type Database, runsOf, type StoredGame } from "./database";
import type { Notes } from "./notes";
import type { Shelf } from "./shelf";

export interface Listing {
  games: Summary[];
  /** Stored games that are damaged or too new to read. */
  unreadable: number;
}

const KEEP_DELETED_MS = 24 * 60 * 60 * 1000;

export async function storedGames(database: Database): Promise<Map<string, StoredGame>> {
  const { store } = database.transaction("games");
  const [ids, games] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(ids.map((id, index) => [id, games[index]]));
}

/** Every stored game as it stands, those that cannot be read included. */
async function storedRecords(database: Database): Promise<Map<string, Pieces>> {
  const records = new Map<string, Pieces>();
  const transaction = database.transaction(["games", "runs"]);
  const [games, runs] = [transaction.objectStore("games"), transaction.objectStore("runs")];
  const [ids, stored, keys, texts] = await Promise.all([
    games.getAllKeys(),
    games.getAll(),
    runs.getAllKeys(),
    runs.getAll(),
  ]);
  for (const [index, id] of ids.entries()) {
    const game = stored[index];
    if (!game?.deleted)
      records.set(id, {
        header: typeof game?.header === "string" ? game.header : JSON.stringify(game),
        runs: [],
      });
  }
  for (const [index, [id]] of keys.entries()) records.get(id)?.runs.push(texts[index]);
  return records;
}

/** Work on many games at once: the list, deleting and backups. */
export class Library {
  private readonly shelf: Shelf;

  constructor(
    private readonly records: LibraryExports,
    private readonly current: CurrentGame,
    readonly notes: Notes,
  ) {
    this.shelf = current.shelf;
  }

  /** The stored header of each game, for the core to read. */
  async headers(): Promise<string[]> {
    const headers = new Map<string, string>();
    for (const [id, game] of (await this.shelf.attempt(storedGames)) ?? []) {
      if (!game?.deleted) headers.set(id, String(game?.header).split("\n")[0] || "?");
      else if (Date.now() - game.deleted > KEEP_DELETED_MS) void this.purge(id);
    }
    for (const [id, { game }] of this.shelf.held) headers.set(id, game.pieces(0, 0).header);
    return [...headers.values()];
  }

  async list(): Promise<Listing> {
    const read = this.records.list(await this.headers());
    const games = read.filter((game) => game !== null);
    return {
      games: games.filter(({ unplayed }) => !unplayed),
      unreadable: read.length - games.length,
    };
  }

  /** A copy of a game with all its runs, for the caller to release; nothing if it cannot be had. */
  async borrow(id: string): Promise<Game | undefined> {
    const saver = await this.shelf.open(id).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
      this.current.events.unreadable(error);
      return undefined;
    });
    if (!saver) return undefined;
    const copy = saver.game.copy();
    const { loading } = saver.game;
    if (this.shelf.held.get(id) !== saver) saver.game.release();
    await loading;
    return copy;
  }

  /** Tells the core that a game has been reviewed, which may count as help. */
  async noteReview(id: string): Promise<void> {
    if (id === this.current.game.state.id) return this.current.noteReview();
    const saver = await this.shelf.open(id);
    if (saver?.game.noteReview()) saver.save();
  }

  async setDeleted(id: string, isDeleted: boolean): Promise<void> {
    if (id === this.current.game.state.id && isDeleted) await this.current.newGame();
    await this.shelf.held.get(id)?.flush();
    await this.shelf.attempt(async (database) => {
      const { store, done } = database.transaction("games", "readwrite");
      const game = await store.get(id);
      await Promise.all([
        game && store.put({ ...game, deleted: isDeleted ? Date.now() : undefined }, id),
        done,
      ]);
    });
  }

  async backup(): Promise<string> {
    const records = (await this.shelf.attempt(storedRecords)) ?? new Map<string, Pieces>();
    for (const [id, { game }] of [...this.shelf.held]) {
      if (!game.loading) records.set(id, game.pieces());
    }
    const { bests } = this.shelf;
    const start = this.records.backup_header(records.size, [...bests.keys()], [...bests.values()]);
    return start + [...records.values()].map(recordText).join("");
  }

  private async purge(id: string): Promise<void> {
    await this.shelf.attempt(async (database) => {
      const transaction = database.transaction(["games", "runs", "reviews"], "readwrite");
      const games = transaction.objectStore("games");
      if (!(await games.get(id))?.deleted) return;
      await Promise.all([
        games.delete(id),
        transaction.objectStore("runs").delete(runsOf(id)),
        transaction.objectStore("reviews").delete(id),
        transaction.done,
      ]);
    });
  }
}
