import { Game } from "../core/game";
import type { GameExports, GameState } from "../core/types";
import { isRefusal } from "../core/values";
import { Connection } from "./connection";
import { ACTIVE } from "./database";
import { completeJournal, type Journal, journalKeys } from "./journal";
import { loadGame } from "./load";
import { readLocal, writeLocal } from "./local";
import { get, getAll, transact } from "./requests";
import { Saver, type SaverHost } from "./saver";
import { includes, type Version } from "./version";
import { Waiting } from "./waiting";
import { commit, erase, type Obstacle, putEntries, type Write } from "./write";

export interface ShelfEvents {
  /** Storage cannot be used; `undefined` once it can again, and nothing waits for it. */
  trouble(error: unknown): void;
  /** Two tabs played one game differently, and each line now has its own id. */
  split(): void;
  /** The browser has deleted the database. */
  cleared(): void;
}

interface News {
  id: string;
  bests: [string, number][];
}

const RETRY_MS = 10_000;

/** The keys in `current` that a game takes. The page never starts with the daily game. */
export function slotsOf({ place, daily }: GameState): string[] {
  return daily ? [place] : [ACTIVE, place];
}

/** All the player's games: what the database holds, and what still waits to be stored there. */
export class Shelf implements SaverHost {
  readonly bests = new Map<string, number>();
  /** The games that wait to be stored, by id. Each stands in front of the stored one. */
  readonly held = new Map<string, Saver>();
  readonly waiting = new Waiting();
  /** They hear the id of a game that has changed, other than by play in this tab; "" for several. */
  readonly listeners = new Set<(id: string) => void>();
  readonly connection = new Connection(() => this.saveAgain());
  /** Why storage last failed, until it works again. */
  trouble: unknown;
  private readonly tabs = new BroadcastChannel("twenty48");
  private active: Saver | undefined;

  constructor(
    private readonly core: GameExports,
    private readonly events: ShelfEvents,
  ) {
    this.tabs.onmessage = ({ data }: MessageEvent<News>) => {
      for (const [key, score] of data.bests) this.raiseBest(key, score);
      this.tell(data.id);
    };
    const share = (): void => {
      this.waiting.share();
      for (const saver of this.held.values()) saver.share();
    };
    addEventListener("pagehide", share);
    document.addEventListener("visibilitychange", () => document.hidden && share());
    setInterval(() => this.trouble && this.sync(), RETRY_MS);
  }

  /** Takes in what other pages have left unsaved, and tries to store all that waits. */
  async sync(): Promise<void> {
    for (const key of this.checkJournals()) await this.readJournal(key).catch(() => {});
    await this.flush();
  }

  /** Ends when all that waits is stored, or has failed to be. */
  async flush(): Promise<void> {
    this.checkJournals();
    await Promise.all([...this.held.values()].map((saver) => saver.flush()));
    const entries = this.waiting.all();
    if (entries.length === 0) return;
    await this.attempt(async (database) => {
      await transact(database, (transaction) => putEntries(transaction, entries));
      this.waiting.forget(entries);
    });
  }

  /** Whether nothing at all is stored, as on a first visit. */
  async isBare(): Promise<boolean | undefined> {
    return journalKeys().length + this.waiting.all().length === 0 && this.connection.isNew();
  }

  async readBests(): Promise<void> {
    for (const entry of this.waiting.all())
      if (entry[0] === "bests") this.raiseBest(entry[1], entry[2]);
    const stored = await this.attempt((database) => getAll(database, "bests"));
    for (const [key, score] of stored ?? []) this.raiseBest(key, score);
  }

  /** The game last played in a slot, or with `ACTIVE` in any. */
  async openCurrent(slot: string): Promise<Saver | undefined> {
    await this.sync();
    const id =
      this.waiting.all().find(([store, key]) => store === "current" && key === slot)?.[2] ??
      (await this.attempt((database) => get(database, "current", slot)));
    return typeof id === "string" ? this.open(id) : undefined;
  }

  /** Call `sync` first. Throws an `Unreadable` for a game that is damaged or too new. */
  async open(id: string): Promise<Saver | undefined> {
    const held = this.held.get(id);
    const loaded = !held && (await this.attempt((database) => loadGame(database, this.core, id)));
    if (loaded) return new Saver(this, ...loaded, loaded[1].revision);
    return held ?? (this.active?.game.state.id === id ? this.active : undefined);
  }

  /** The same game, if it has been taken further elsewhere and `saver` has nothing to lose. */
  async newerThan(saver: Saver): Promise<Saver | undefined> {
    await this.sync();
    const { id } = saver.game.state;
    const latest =
      this.held.get(id)?.version ?? (await this.attempt((database) => get(database, "games", id)));
    return latest && saver.isSaved && !includes(saver.version, latest.revision)
      ? this.open(id)
      : undefined;
  }

  /** Takes in a game and stores it. With `replaced`, it takes the place of that version. */
  add(game: Game, replaced?: Version): Saver {
    const saver = new Saver(this, game, replaced);
    saver.save();
    return saver;
  }

  /** Call when a game is put on the board. `isChosen`: the next visit should start with it. */
  activate(saver: Saver, isChosen: boolean): void {
    this.active = saver;
    if (!isChosen) return;
    this.takeSlots(saver);
    void this.flush();
  }

  /** Call after each change to the active game. */
  save(saver: Saver): void {
    const { counts, bestKey, score } = saver.game.state;
    if (counts) this.saveBest(bestKey, score);
    // Another tab may have put its own game in these slots, so each new write claims them again.
    if (saver.isSaved || saver.isShared) this.takeSlots(saver);
    saver.save();
  }

  saveBest(key: string, score: number): void {
    if (this.raiseBest(key, score)) this.waiting.set("bests", key, score);
  }

  /** Stops waiting to store a game. */
  drop(id: string): void {
    this.held.get(id)?.finish();
    this.held.delete(id);
  }

  /** Removes a game that was dealt and never played, unless another tab has played it. */
  async dropUnplayed(saver: Saver): Promise<void> {
    const { id } = saver.game.state;
    if (this.held.get(id) === saver) this.drop(id);
    await saver.flush();
    await this.attempt((database) =>
      transact(database, async (transaction) => {
        const stored = await get(transaction, "games", id);
        if (includes(saver.version, stored?.revision)) erase(transaction, id);
      }),
    );
  }

  /** Tells the other tabs that a game has changed. */
  announce(id: string): void {
    this.tabs.postMessage({ id, bests: [...this.bests] } satisfies News);
  }

  tell(id: string): void {
    for (const listener of this.listeners) listener(id);
  }

  /** Reports a failure of storage and carries on without it. */
  async attempt<T>(work: (database: IDBDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      const result = await this.connection.use(work);
      this.checkRecovery();
      return result;
    } catch (error) {
      if (isRefusal(error)) throw error;
      this.failed(error);
      return undefined;
    }
  }

  write(write: Write): Promise<Obstacle | undefined> {
    return this.connection.use(async (database) => {
      const entries = this.waiting.all();
      const obstacle = await commit(database, write, entries);
      if (!obstacle) this.waiting.forget(entries);
      return obstacle;
    });
  }

  hold(saver: Saver): void {
    const { id } = saver.game.state;
    const rival = this.held.get(id) ?? saver;
    const isBehind = includes(rival.version, saver.version.revision);
    if (!isBehind && !includes(saver.version, rival.version.revision)) {
      this.part(saver);
      return;
    }
    const [ahead, behind] = isBehind ? [rival, saver] : [saver, rival];
    this.held.set(id, ahead);
    if (ahead === behind) return;
    ahead.journals.push(...behind.journals.splice(0));
    behind.finish();
  }

  part(saver: Saver): void {
    const { id } = saver.game.state;
    if (this.held.get(id) === saver) this.held.delete(id);
    saver.rename();
    this.hold(saver);
    if (saver === this.active) this.takeSlots(saver);
    this.events.split();
  }

  saved(saver: Saver): void {
    const { id } = saver.game.state;
    if (this.held.get(id) !== saver) return;
    if (saver.isSaved) this.held.delete(id);
    this.announce(id);
    this.checkRecovery();
    // Storage works, so whatever failed before gets another try.
    if (this.trouble && saver.isSaved) void this.sync();
  }

  failed(error: unknown, saver?: Saver): void {
    this.waiting.share();
    if (saver?.share()) this.announce(saver.game.state.id);
    this.trouble = error ?? new Error();
    this.events.trouble(this.trouble);
  }

  private checkRecovery(): void {
    if (!this.trouble || this.held.size > 0 || this.waiting.all().length > 0) return;
    this.trouble = undefined;
    this.events.trouble(undefined);
  }

  /** Lets go of the games whose journals have gone, and gives the keys of those that are new. */
  private checkJournals(): Set<string> {
    const keys = new Set(journalKeys());
    for (const [id, saver] of this.held) {
      const known = saver.journals.filter((key) => keys.delete(key));
      // Whoever removed its journal has stored the game, played it further, or deleted it.
      if (saver.isShared && known.length === 0 && saver !== this.active) this.drop(id);
    }
    return keys;
  }

  /** If this throws, the journal stays until storage works or a later release can read it. */
  private async readJournal(key: string): Promise<void> {
    const journal = readLocal<Journal & Partial<News>>(key) as Journal & Partial<News>;
    const { revision, base, past = base && [base], fork = revision.writer } = journal;
    // With version 1 of the database, a journal also held the bests.
    for (const [name, score] of journal.bests ?? []) this.saveBest(name, score);
    const game =
      journal.firstRun > 0
        ? await this.connection.use((database) => completeJournal(database, this.core, journal))
        : Game.open(this.core, journal);
    if (!game) return void writeLocal(key, undefined);
    const saver = new Saver(this, game, { revision, past });
    this.hold(Object.assign(saver, { fork, journals: [key], isShared: true }));
  }

  /** Stores again the little that this tab has in memory. */
  private saveAgain(): void {
    for (const [key, score] of this.bests) this.waiting.set("bests", key, score);
    if (this.active) this.save(this.active);
    this.events.cleared();
  }

  private takeSlots({ game: { state } }: Saver): void {
    for (const slot of slotsOf(state)) this.waiting.set("current", slot, state.id);
  }

  private raiseBest(key: string, score: number): boolean {
    const isHigher = Number.isFinite(score) && score > (this.bests.get(key) ?? 0);
    if (isHigher) this.bests.set(key, score);
    return isHigher;
  }
}
