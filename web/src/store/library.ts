import type { App } from "../app/app";
import { type Game, recordText } from "../bridge/game";
import type { Pieces, Summary } from "../bridge/types";
import { type Database, runsOf, type StoredGame } from "./database";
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

  constructor(private readonly app: App) {
    this.shelf = app.play.shelf;
  }

  /** Also readies the core's `statistics` and `daily`, which work on the games last listed. */
  async list(): Promise<Listing> {
    const headers = new Map<string, string>();
    for (const [id, game] of (await this.shelf.attempt(storedGames)) ?? []) {
      if (!game?.deleted) headers.set(id, String(game?.header).split("\n")[0] || "?");
      else if (Date.now() - game.deleted > KEEP_DELETED_MS) void this.purge(id);
    }
    for (const [id, { game }] of this.shelf.held) headers.set(id, game.pieces(0, 0).header);
    const read = this.app.core.call<(Summary | null)[]>("list", [...headers.values()].join("\n"));
    const games = read.filter((game) => game !== null);
    return {
      games: games.filter(({ unplayed }) => !unplayed),
      unreadable: read.length - games.length,
    };
  }

  /** A copy of a game, with all its runs, for the caller to release. */
  async borrow(id: string): Promise<Game | undefined> {
    const saver = await this.shelf.open(id);
    if (!saver) return undefined;
    const copy = saver.game.copy();
    const { loading } = saver.game;
    if (this.shelf.held.get(id) !== saver) saver.game.release();
    await loading;
    return copy;
  }

  /** Marks a game as assisted, because the coach has shown how it might go on. */
  async noteCoach(id: string): Promise<void> {
    if (id === this.app.play.game.state.id) return this.app.play.noteHint();
    const saver = await this.shelf.open(id);
    saver?.game.noteHint();
    saver?.save();
  }

  async setDeleted(id: string, isDeleted: boolean): Promise<void> {
    if (id === this.app.play.game.state.id && isDeleted) {
      await this.app.play.newGame();
      this.app.notices.clear("put-aside");
    }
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
    const bests = [...this.shelf.bests].map(([key, score]) => `${key}:${score}`).join("\n");
    const start = this.app.core.call<string>("backup_header", records.size, bests);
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
