import { type Game, recordText } from "../core/game";
import type { LibraryExports, Pieces, Rule, Summary } from "../core/types";
import { isFull } from "./connection";
import type { CurrentGame } from "./current-game";
import type { StoredGame } from "./database";
import { type Arbiter, type Batch, type Merged, Merger } from "./merge";
import type { Notes } from "./notes";
import { get, getAll, storeOf, transact } from "./requests";
import type { Shelf } from "./shelf";
import { erase } from "./write";

export interface Listing {
  games: Summary[];
  /** The header of every game that is kept, listed or not. */
  headers: string[];
  /** Those that can still be brought back. */
  deleted: Summary[];
  /** Stored games that are damaged or too new to read. */
  unreadable: number;
  /** False if storage could not be read, so that older games are missing. */
  isWhole: boolean;
}

export interface Backup {
  text: string;
  /** Not counting boards that were never played. */
  games: number;
  isWhole: boolean;
}

/** `full`: storage has no room to note the change. */
export type Outcome = "done" | "full" | "failed";

interface MergeOptions {
  signal?: AbortSignal;
  progress?(games: number): void;
  /** Whether to take in boards that were dealt and never played, too. */
  keepsUnplayed?: boolean;
}

/** A game as it stands, whether or not it can be read. */
type Shelved = Pieces & Pick<StoredGame, "deleted">;

const KEEP_DELETED_MS = 24 * 60 * 60 * 1000;

async function storedGames(
  database: IDBDatabase,
  withRuns: boolean,
): Promise<Map<string, Shelved>> {
  const transaction = database.transaction(["games", "runs"]);
  const [games, runs] = await Promise.all([
    getAll(transaction, "games"),
    withRuns ? getAll<"runs", [string, number]>(transaction, "runs") : [],
  ]);
  const all = new Map<string, Shelved>();
  for (const [id, game] of games) {
    const header = typeof game?.header === "string" ? game.header : String(JSON.stringify(game));
    all.set(id, { header, runs: game?.runs ?? [], deleted: game?.deleted });
  }
  for (const [[id], run] of runs) all.get(id)?.runs.push(run);
  return all;
}

const headersOf = (games: Shelved[]): string[] => games.map(({ header }) => header);

/** Work on many games at once: the list, deleting, imports and backups. */
export class Library {
  /** The ids of the games that imports have brought during this visit. */
  readonly imported = new Set<string>();
  private readonly shelf: Shelf;

  constructor(
    private readonly records: LibraryExports,
    private readonly current: CurrentGame,
    readonly notes: Notes,
  ) {
    this.shelf = current.shelf;
  }

  /** The header of each game, for the core to read. */
  async headers(): Promise<string[]> {
    return headersOf((await this.view(false)).kept);
  }

  async list(): Promise<Listing> {
    const { kept, deleted, isWhole } = await this.view(false);
    const headers = headersOf(kept);
    const read = this.records.list(headers);
    const isListed = (game: Summary | null): game is Summary => game !== null && !game.unplayed;
    return {
      games: read.filter(isListed),
      headers,
      deleted: this.records.list(headersOf(deleted)).filter(isListed),
      unreadable: read.filter((game) => game === null).length,
      isWhole,
    };
  }

  /** Each size and rule that has a counted game or a best. */
  async boards(): Promise<{ size: string; rule: Rule }[]> {
    const headers = await this.headers();
    return this.records.boards(headers, [...this.shelf.bests.keys()]);
  }

  /** A copy of a game with all its runs, for the caller to release; else a message, and nothing. */
  async borrow(id: string): Promise<Game | undefined> {
    const saver = await this.current.find(id);
    await saver?.game.loading;
    return saver?.game.copy();
  }

  /** Tells the core that a game has been reviewed, which may count as help. */
  async noteReview(id: string): Promise<void> {
    if (id === this.current.game.state.id) return this.current.noteReview();
    await this.shelf.sync();
    const saver = await this.shelf.open(id);
    if (saver?.game.noteReview()) saver.save();
  }

  /** Deletes a game so that it can be brought back for a day, or brings it back. */
  async setDeleted(id: string, isDeleted: boolean): Promise<Outcome> {
    await this.shelf.sync();
    if (this.shelf.held.has(id)) return isFull(this.shelf.trouble) ? "full" : "failed";
    const outcome = await this.change(async (transaction) => {
      const game = await get(transaction, "games", id);
      const deleted = isDeleted ? Date.now() : undefined;
      if (game) storeOf(transaction, "games").put({ ...game, deleted }, id);
      return game !== undefined || isDeleted;
    });
    if (outcome === "done" && isDeleted) await this.current.leave(id);
    this.changed();
    return outcome;
  }

  /** Deletes a game for good, with all that were deleted before it. That needs no room. */
  async erase(id: string): Promise<Outcome> {
    await this.shelf.sync();
    await this.shelf.held.get(id)?.flush();
    const outcome = await this.change(async (transaction) => {
      for (const [each, game] of await getAll(transaction, "games"))
        if (each === id || game?.deleted) erase(transaction, each);
      return true;
    });
    if (outcome === "done") {
      this.shelf.drop(id);
      await this.current.leave(id);
      await this.shelf.sync();
    }
    this.changed();
    return outcome;
  }

  /** Every game, best and note, stored or waiting. */
  async exportAll(): Promise<Backup> {
    const { kept, isWhole } = await this.view(true);
    const read = await this.notes.read();
    const { bests } = this.shelf;
    const [keys, scores] = [[...bests.keys()], [...bests.values()]];
    const start = this.records.backup_header(kept.length, keys, scores, read.notes.flat());
    return {
      text: start + kept.map(recordText).join(""),
      games: kept.length - this.records.count_unplayed(headersOf(kept)),
      isWhole: isWhole && read.isWhole,
    };
  }

  /** Takes in an import. What was stored before a cancel or a failure stays. */
  async merge(
    batches: AsyncIterable<Batch> | Batch[],
    arbiter: Arbiter,
    { signal, progress, keepsUnplayed }: MergeOptions = {},
  ): Promise<Merged> {
    const merger = new Merger(this.current.core, this.shelf, arbiter);
    const { result } = merger;
    const isPlayed = ({ moves, header }: Batch["games"][number]): boolean =>
      keepsUnplayed || moves > 0 || this.records.count_unplayed([header]) === 0;
    let count = 0;
    const take = async ({ games, bests, notes }: Batch): Promise<void> => {
      for (const [key, score] of bests) this.shelf.saveBest(key, score);
      result.progress += bests.length + notes.length;
      if (notes.length > 0) result.damagedNotes += await this.notes.merge(notes);
      await merger.take(games.filter(isPlayed));
      count += games.length;
      progress?.(count);
    };
    // The next batch is read while this one is stored.
    let storing = merger.start();
    try {
      for await (const batch of batches) {
        await storing;
        if (signal?.aborted) result.stopped ??= "cancelled";
        if (result.stopped) break;
        storing = take(batch);
        storing.catch(() => {});
      }
    } finally {
      await storing.finally(() => this.finishImport(result.ids));
    }
    return result;
  }

  private async finishImport(ids: string[]): Promise<void> {
    for (const id of ids) this.imported.add(id);
    await this.current.catchUp(true);
    await this.current.refresh();
    this.changed();
  }

  /** The one view that every screen and export reads: what is stored, with what waits in front. */
  private async view(
    withRuns: boolean,
  ): Promise<{ kept: Shelved[]; deleted: Shelved[]; isWhole: boolean }> {
    await this.shelf.sync();
    const held = [...this.shelf.held.values()];
    if (withRuns) await Promise.all(held.map(({ game }) => game.loading));
    const piecesOf = (game: Game): [string, Shelved] => [
      game.state.id,
      withRuns ? game.pieces() : game.pieces(0, 0),
    ];
    // Taken first, since one may be stored and let go while the database is being read.
    const waiting = held.map(({ game }) => piecesOf(game));
    const [stored] = await Promise.all([
      this.shelf.attempt((database) => storedGames(database, withRuns)),
      this.shelf.readBests(),
    ]);
    const { game } = this.current;
    const onBoard = stored || game.loading ? [] : [piecesOf(game)];
    const all = [...new Map([...onBoard, ...(stored ?? []), ...waiting])];
    const isOverdue = ({ deleted }: Shelved): boolean =>
      Date.now() - Number(deleted) > KEEP_DELETED_MS;
    const overdue = all.filter(([, each]) => isOverdue(each)).map(([id]) => id);
    if (overdue.length > 0) void this.purge(overdue);
    const games = all.map(([, each]) => each).filter((each) => !isOverdue(each));
    return {
      kept: games.filter(({ deleted }) => !deleted),
      deleted: games.filter(({ deleted }) => deleted),
      isWhole: stored !== undefined,
    };
  }

  private purge(ids: string[]): Promise<Outcome> {
    return this.change(async (transaction) => {
      const purge = async (id: string): Promise<unknown> =>
        (await get(transaction, "games", id))?.deleted && erase(transaction, id);
      await Promise.all(ids.map(purge));
      return true;
    });
  }

  /** `work` gives whether it found what it was to change. */
  private change(work: (transaction: IDBTransaction) => Promise<boolean>): Promise<Outcome> {
    return this.shelf.connection
      .use((database) => transact(database, work))
      .then(
        (isDone) => (isDone ? "done" : "failed"),
        (error) => (isFull(error) ? "full" : "failed"),
      );
  }

  private changed(): void {
    this.shelf.announce("");
    this.shelf.tell("");
  }
}
