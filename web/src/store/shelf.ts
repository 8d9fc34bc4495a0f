import type { Game } from "../core/game";
import type { GameExports, GameState } from "../core/types";
import { isRefusal } from "../core/values";
import { openDatabase } from "./connection";
import { ACTIVE, type Database, runsOf } from "./database";
import { completeJournals } from "./journal";
import { loadGame } from "./load";
import { Saver, type SaverHost } from "./saver";
import { isSame, type Write } from "./write";

export interface ShelfEvents {
  /** Storage cannot be used; `undefined` once it can again. */
  trouble(error: unknown): void;
  split(): void;
  /** Another tab has saved the game with this id. */
  savedElsewhere(id: string): void;
}

/** The keys in `current` that a game takes. The page never starts with the daily game. */
export function slotsOf({ place, daily }: GameState): string[] {
  return daily ? [place] : [ACTIVE, place];
}

/** All the player's games. One stays in memory while it is in play, or until it is stored. */
export class Shelf implements SaverHost {
  readonly database = openDatabase;
  readonly bests = new Map<string, number>();
  readonly held = new Map<string, Saver>();
  private readonly unsavedBests = new Map<string, number>();
  private readonly current = new Map<string, string>();
  private readonly tabs = globalThis.BroadcastChannel
    ? new BroadcastChannel("twenty48")
    : undefined;
  private active: Saver | undefined;

  constructor(
    private readonly core: GameExports,
    private readonly events: ShelfEvents,
  ) {
    this.tabs?.addEventListener(
      "message",
      ({ data }: MessageEvent<Pick<Write, "id" | "bests">>) => {
        for (const [key, score] of data.bests) this.raiseBest(key, score);
        events.savedElsewhere(data.id);
      },
    );
    const leaveJournals = (): void => {
      for (const saver of this.held.values()) saver.leaveJournal();
    };
    addEventListener("pagehide", leaveJournals);
    document.addEventListener("visibilitychange", () => document.hidden && leaveJournals());
  }

  /** Finishes what a closed page left unsaved, and reads the bests. */
  async start(): Promise<void> {
    await this.attempt(async (database) => {
      await completeJournals(database, this.core);
      const { store } = database.transaction("bests");
      const [keys, scores] = await Promise.all([store.getAllKeys(), store.getAll()]);
      for (const [index, key] of keys.entries()) this.raiseBest(key, scores[index]);
    });
  }

  /** The game last played in a slot, or with `ACTIVE` in any. */
  async openCurrent(slot: string): Promise<Saver | undefined> {
    const known = this.current.get(slot);
    const id =
      known && this.held.has(known)
        ? known
        : await this.attempt((database) => database.get("current", slot));
    return typeof id === "string" ? this.open(id) : undefined;
  }

  /** Throws an `Unreadable` for a game that is damaged or too new. */
  async open(id: string): Promise<Saver | undefined> {
    return this.held.get(id) ?? this.load(id);
  }

  /** The stored game, if another tab has taken it further and this one has nothing to lose. */
  async newerThan(saver: Saver): Promise<Saver | undefined> {
    const { id } = saver.game.state;
    const stored = await this.attempt((database) => database.get("games", id));
    return stored && saver.isSaved && !isSame(stored.revision, saver.base)
      ? this.load(id)
      : undefined;
  }

  /** Takes in a new game and stores it. */
  add(game: Game): Saver {
    const saver = new Saver(this, game);
    this.held.set(game.state.id, saver);
    saver.save();
    return saver;
  }

  activate(saver: Saver): void {
    const { id } = saver.game.state;
    const old = this.active;
    this.active = saver;
    this.held.set(id, saver);
    const { slots } = this.extras(saver.game);
    for (const slot of slots) this.current.set(slot, id);
    // Catching up with another tab is no choice of game, and must not undo that tab's next one.
    if (saver.base && old?.game.state.id !== id) {
      void this.attempt((database) =>
        Promise.all(slots.map((slot) => database.put("current", id, slot))),
      );
    }
    if (old && old !== saver) this.letGo(old);
  }

  /** Call after each change to the active game. */
  save(saver: Saver): void {
    const { counts, bestKey, score } = saver.game.state;
    if (counts && this.raiseBest(bestKey, score)) this.unsavedBests.set(bestKey, score);
    saver.save();
  }

  /** Ends when every game is stored, or has failed to be. */
  async flush(): Promise<void> {
    await Promise.all([...this.held.values()].map((saver) => saver.flush()));
  }

  raiseBest(key: string, score: number): boolean {
    const isHigher = Number.isFinite(score) && score > (this.bests.get(key) ?? 0);
    if (isHigher) this.bests.set(key, score);
    return isHigher;
  }

  /** Drops a game that was dealt and never played, unless another tab has played it. */
  async dropUnplayed(saver: Saver): Promise<void> {
    const { id } = saver.game.state;
    await saver.flush();
    this.held.delete(id);
    await this.attempt(async (database) => {
      const transaction = database.transaction(["games", "runs"], "readwrite");
      const games = transaction.objectStore("games");
      const isUnchanged = isSame((await games.get(id))?.revision, saver.base);
      await Promise.all([
        isUnchanged && games.delete(id),
        isUnchanged && transaction.objectStore("runs").delete(runsOf(id)),
        transaction.done,
      ]);
    });
  }

  extras(game: Game): Pick<Write, "bests" | "slots"> {
    const isCurrent = (slot: string): boolean =>
      game === this.active?.game || (slot !== ACTIVE && this.current.get(slot) === game.state.id);
    return { bests: [...this.unsavedBests], slots: slotsOf(game.state).filter(isCurrent) };
  }

  saved(saver: Saver, { id, bests }: Write): void {
    for (const [key, score] of bests)
      if (this.unsavedBests.get(key) === score) this.unsavedBests.delete(key);
    this.tabs?.postMessage({ id, bests });
    this.events.trouble(undefined);
    if (saver !== this.active) this.letGo(saver);
    // Storage works, so whatever failed before gets another try.
    void this.flush();
  }

  split(saver: Saver, oldId: string): void {
    this.held.delete(oldId);
    this.held.set(saver.game.state.id, saver);
    this.events.split();
  }

  failed(error: unknown): void {
    this.events.trouble(error ?? new Error());
  }

  private letGo(saver: Saver): void {
    if (!saver.isSaved) return;
    const { id } = saver.game.state;
    if (this.held.get(id) === saver) this.held.delete(id);
    saver.game.release();
  }

  private async load(id: string): Promise<Saver | undefined> {
    const loaded = await this.attempt((database) => loadGame(database, this.core, id));
    return loaded && new Saver(this, ...loaded);
  }

  /** Reports a failure of storage and carries on without it. */
  async attempt<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
    try {
      return await work(await this.database());
    } catch (error) {
      if (isRefusal(error)) throw error;
      this.failed(error);
      return undefined;
    }
  }
}
