import { type Game, newId } from "../core/game";
import { writeJournal } from "./journal";
import { writeLocal } from "./local";
import type { Revision, Version } from "./version";
import type { Obstacle, Write } from "./write";

export interface SaverHost {
  write(write: Write): Promise<Obstacle | undefined>;
  /** Its game has changed, or has a new id, and waits to be stored. */
  hold(saver: Saver): void;
  /** The stored game has gone another way. */
  part(saver: Saver): void;
  saved(saver: Saver): void;
  failed(error: unknown, saver: Saver): void;
}

/** A journal holds a game of up to 100,000 moves whole, and so relies on nothing else. */
const MOST_RUNS_IN_JOURNAL = 400;

/** During quick play, writes are this far apart. A page that closes meanwhile leaves a journal. */
const PACE_MS = 250;

const unused = new FinalizationRegistry<Game>((game) => game.release());

/** Keeps one game stored. One write is under way at a time; what comes meanwhile joins the next. */
export class Saver {
  isSaved: boolean;
  /** The keys of the journals that this game's state includes. */
  journals: string[] = [];
  /** Whether a journal has the game as it stands. */
  isShared = false;
  version: Version;
  private readonly writer = newId();
  /** Every tab that holds this line gives it the same new id, so that it is stored only once. */
  fork = this.writer;
  /** The first run that has changed since `base`, and since the last write set out. */
  private firstUnsavedRun: number;
  private firstUnsentRun = Infinity;
  private writing: Promise<void> | undefined;
  /** Whether another write should follow the one that is under way. */
  private isDue = false;
  private isPausing = false;

  /** `base` is the stored revision that the game was loaded at, if it was. The saver owns the game. */
  constructor(
    private readonly host: SaverHost,
    readonly game: Game,
    version?: Version,
    private base?: Revision,
  ) {
    this.version = version ?? { revision: { writer: this.writer, count: 0 } };
    this.isSaved = Boolean(base);
    this.firstUnsavedRun = base ? Infinity : 0;
    unused.register(this, game);
  }

  /** Call after each change to the game. */
  save(): void {
    const { revision, past = [] } = this.version;
    const isOwn = revision?.writer === this.writer;
    this.version = {
      revision: { writer: this.writer, count: isOwn ? revision.count + 1 : 1 },
      past: isOwn ? past : [revision, ...past],
    };
    this.isSaved = this.isShared = false;
    this.host.hold(this);
    if (!this.isPausing) this.writeAndPause();
  }

  /** Ends when everything is stored, or a write has failed. */
  flush(): Promise<void> | undefined {
    this.isDue = true;
    if (!this.isSaved) this.writing ??= this.writeAll();
    return this.writing;
  }

  /** Leaves what is unsaved in a journal. Returns whether it wrote one. */
  share(): boolean {
    const { game, fork } = this;
    if (this.isSaved || this.isShared || (game.loading && this.firstUnsavedRun === 0)) return false;
    const write = this.nextWrite();
    const isShort = !game.loading && game.state.runs <= MOST_RUNS_IN_JOURNAL;
    const key =
      (isShort && writeJournal({ ...write, ...game.pieces(), firstRun: 0, fork })) ||
      writeJournal({ ...write, fork });
    if (!key) return false;
    this.dropJournals();
    this.journals = [key];
    this.isShared = true;
    return true;
  }

  /** Nothing of the game is left to store. */
  finish(): void {
    this.isSaved = true;
    this.dropJournals();
  }

  /** Gives the game an id of its own. */
  rename(): void {
    this.game.rename(this.fork);
    this.fork = newId();
    this.firstUnsavedRun = 0;
  }

  private writeAndPause(): void {
    const { version } = this;
    this.isPausing = true;
    void this.flush();
    setTimeout(() => {
      this.isPausing = false;
      if (version !== this.version) this.writeAndPause();
    }, PACE_MS);
  }

  private dropJournals(): void {
    for (const key of this.journals.splice(0)) writeLocal(key, undefined);
  }

  private nextWrite(): Write {
    const { game, base, version } = this;
    const changed = game.takeChanges();
    this.firstUnsentRun = Math.min(this.firstUnsentRun, changed);
    const firstRun = Math.min(this.firstUnsavedRun, changed);
    this.firstUnsavedRun = firstRun;
    return { ...version, id: game.state.id, firstRun, base, ...game.pieces(firstRun) };
  }

  private async writeAll(): Promise<void> {
    try {
      do await this.writeOnce();
      while (this.isDue && !this.isSaved);
      this.host.saved(this);
    } catch (error) {
      this.host.failed(error, this);
    }
    this.writing = undefined;
  }

  private async writeOnce(): Promise<void> {
    // Even with nothing to wait for, this lets a burst of moves go in one write.
    await (this.firstUnsavedRun === 0 && this.game.loading);
    if (this.isSaved) return;
    const write = this.nextWrite();
    this.firstUnsentRun = Infinity;
    this.isDue = false;
    const obstacle = await this.host.write(write);
    const isRenamed = write.id !== this.game.state.id;
    if (obstacle || isRenamed) this.isDue = true;
    if (this.isSaved || isRenamed) return;
    if (obstacle === "conflict") return this.host.part(this);
    this.base = write.revision;
    this.firstUnsavedRun = obstacle === "gap" ? 0 : this.firstUnsentRun;
    if (obstacle !== "gap" && write.revision === this.version.revision) this.finish();
  }
}
