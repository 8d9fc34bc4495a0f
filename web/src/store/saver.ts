import { type Game, newId } from "../core/game";
import type { Database, Revision } from "./database";
import { setJournal } from "./journal";
import { commit, type Write } from "./write";

export interface SaverHost {
  database(): Promise<Database>;
  /** What goes into a write besides the game. */
  extras(game: Game): Pick<Write, "bests" | "slots">;
  saved(saver: Saver, write: Write): void;
  /** Another tab had played on, so this line now has an id of its own. */
  split(saver: Saver, oldId: string): void;
  failed(error: unknown): void;
}

/** Keeps one game stored. One write is under way at a time; what comes meanwhile joins the next. */
export class Saver {
  private readonly writer = newId();
  private changes = 0;
  private savedChanges = 0;
  private firstUnsavedRun: number;
  private writing: Promise<void> | undefined;
  private hasJournal = false;

  /** `base` is the revision that the game was loaded at; a new game has none. */
  constructor(
    private readonly host: SaverHost,
    readonly game: Game,
    public base?: Revision,
  ) {
    this.firstUnsavedRun = base ? Infinity : 0;
  }

  get isSaved(): boolean {
    return this.savedChanges === this.changes;
  }

  /** Call after each change to the game. */
  save(): void {
    this.changes++;
    void this.flush();
  }

  /** Ends when everything is stored, or a write has failed. */
  flush(): Promise<void> {
    if (this.isSaved) return Promise.resolve();
    this.writing ??= this.writeAll();
    return this.writing;
  }

  leaveJournal(): void {
    if (this.isSaved || (this.game.loading && this.firstUnsavedRun === 0)) return;
    this.hasJournal = true;
    setJournal(this.writer, this.nextWrite());
  }

  private nextWrite(): Write {
    const { game } = this;
    this.firstUnsavedRun = Math.min(this.firstUnsavedRun, game.takeChanges());
    return {
      id: game.state.id,
      firstRun: this.firstUnsavedRun,
      base: this.base,
      revision: { writer: this.writer, count: this.changes },
      ...game.pieces(this.firstUnsavedRun),
      ...this.host.extras(game),
    };
  }

  private async writeAll(): Promise<void> {
    try {
      const database = await this.host.database();
      while (!this.isSaved) await this.writeOnce(database);
      if (this.hasJournal) setJournal(this.writer, undefined);
      this.hasJournal = false;
    } catch (error) {
      this.host.failed(error);
    }
    this.writing = undefined;
  }

  private async writeOnce(database: Database): Promise<void> {
    const write = this.nextWrite();
    if (await commit(database, [write])) {
      this.base = write.revision;
      this.savedChanges = write.revision.count;
      // A journal made meanwhile has taken changes that this write did not have.
      if (this.isSaved || !this.hasJournal) this.firstUnsavedRun = Infinity;
      this.host.saved(this, write);
      return;
    }
    await this.game.loading;
    this.game.rename();
    this.base = undefined;
    this.firstUnsavedRun = 0;
    this.host.split(this, write.id);
  }
}
