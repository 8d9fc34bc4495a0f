import { Game } from "../bridge/game";
import { type Argument, isRefusal, type Module } from "../bridge/module";
import type { Direction, Rule, Turn } from "../bridge/types";
import { ACTIVE } from "../store/database";
import type { Unreadable } from "../store/load";
import type { Saver } from "../store/saver";
import { Shelf, type ShelfEvents, slotOf, slotsOf } from "../store/shelf";
import { Queue } from "./queue";

/** What has just happened to the game on the board. */
export type Change =
  | { kind: "move" | "autoplay" | "redo"; turn: Turn }
  | { kind: "blocked"; direction: Direction }
  | { kind: "undo" | "open" | "refresh" }
  /** A new game, and whether it put aside one that is worth offering back. */
  | { kind: "begin"; putAside: boolean };

export interface PlayEvents extends Omit<ShelfEvents, "savedElsewhere"> {
  unreadable(why: Unreadable): void;
  lineKept(): void;
  failed(error: unknown): void;
}

const CATCH_UP_MS = 150;

/** The game on the board. Commands run in order, at once unless one has to wait for storage. */
export class Play {
  readonly shelf: Shelf;
  readonly listeners = new Set<(change: Change) => void>();
  readonly queue = new Queue((error) => this.recover(error));
  private saver: Saver | undefined;
  private mayBeBehind = false;

  constructor(
    private readonly core: Module,
    private readonly rule: () => Rule,
    private readonly events: PlayEvents,
  ) {
    const suspect = (): void => {
      if (!this.mayBeBehind) setTimeout(() => document.hidden || this.catchUp(), CATCH_UP_MS);
      this.mayBeBehind = true;
    };
    this.shelf = new Shelf(core, {
      ...events,
      savedElsewhere: (id) => id === this.saver?.game.state.id && suspect(),
    });
    // A frozen or hidden tab may have missed the news.
    document.addEventListener("visibilitychange", () => {
      this.mayBeBehind = true;
      if (!document.hidden) this.catchUp();
    });
  }

  get game(): Game {
    return (this.saver as Saver).game;
  }

  /** Opens the game in progress. */
  start(): Promise<void> {
    return this.queue.run(async () => {
      await this.shelf.start();
      await this.openOrBegin(ACTIVE, "4x4");
    });
  }

  move(direction: Direction, kind: "move" | "autoplay" = "move"): Promise<void> {
    return this.step(() => {
      if (this.game.wouldDropLine(direction))
        return this.keepLine().then(() => this.slide(direction, kind));
      return this.slide(direction, kind);
    });
  }

  /** Straight after New game, this brings back the game that was put aside. */
  undo(mayLeaveGame: boolean): Promise<void> {
    return this.step(() => {
      const { undoReturnsTo } = this.game.state;
      if (undoReturnsTo && mayLeaveGame) return this.openNow(undoReturnsTo);
      return this.game.undo() ? this.changed({ kind: "undo" }) : undefined;
    });
  }

  redo(): Promise<void> {
    return this.step(() => {
      const turn = this.game.redo();
      if (turn) this.changed({ kind: "redo", turn });
    });
  }

  noteHint(): Promise<void> {
    return this.step(() => {
      this.game.noteHint();
      this.changed({ kind: "refresh" });
    });
  }

  newGame(): Promise<void> {
    return this.queue.run(() => this.begin("random", this.game.state.size, this.rule()));
  }

  /** Goes to the game that this size keeps under the chosen rule. */
  changeSize(size: string): Promise<void> {
    return this.queue.run(() => this.openOrBegin(slotOf({ size, rule: this.rule() }), size));
  }

  open(id: string): Promise<void> {
    return this.queue.run(() => this.openNow(id));
  }

  /** Puts a new game on the board. `make` is told the id of the game that it puts aside. */
  replace(make: (previous: string) => Game | null): Promise<void> {
    return this.queue.run(() => this.replaceNow(make));
  }

  private begin(how: string, ...args: Argument[]): void {
    this.replaceNow((previous) => Game.begin(this.core, how, previous, ...args));
  }

  private replaceNow(make: (previous: string) => Game | null): void {
    const old = this.saver;
    const state = old?.game.state;
    const game = make(state?.idToPutAside ?? "");
    if (!game) return;
    const putAside = game.state.previous !== "" && !state?.over;
    this.show(this.shelf.add(game), { kind: "begin", putAside });
    if (old && state?.unplayed && slotsOf(game.state).includes(slotOf(state)))
      void this.shelf.dropUnplayed(old);
  }

  private async openOrBegin(slot: string, size: string): Promise<void> {
    let remains: Game | undefined;
    try {
      const saver = await this.shelf.openCurrent(slot);
      if (saver) return this.show(saver, { kind: "open" });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.events.unreadable(error);
      remains = (error as Unreadable).remains;
    }
    const game =
      remains?.branch("salvage", "") ?? Game.begin(this.core, "random", "", size, this.rule());
    this.show(this.shelf.add(game as Game), { kind: "open" });
  }

  private async openNow(id: string): Promise<void> {
    try {
      const saver = await this.shelf.open(id);
      if (saver) this.show(saver, { kind: "open" });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.events.unreadable(error);
    }
  }

  /** Takes on the stored game, if that has moved on. */
  catchUp(mayBeBehind = this.mayBeBehind): void {
    if (!mayBeBehind) return;
    this.mayBeBehind = false;
    void this.queue.run(async () => {
      const newer = this.saver && (await this.shelf.newerThan(this.saver));
      if (newer) this.show(newer, { kind: "refresh" });
    });
  }

  private step(command: () => void | Promise<void>): Promise<void> {
    this.catchUp();
    return this.queue.run(() => (this.game.canStep ? command() : this.game.loading?.then(command)));
  }

  private slide(direction: Direction, kind: "move" | "autoplay"): void {
    const turn = this.game.move(direction);
    if (turn) this.changed({ kind, turn });
    else this.tell({ kind: "blocked", direction });
  }

  /** Stores the undone moves as a game of their own, before another move replaces them. */
  private async keepLine(): Promise<void> {
    await this.game.loading;
    const line = this.game.copy();
    line.rename();
    line.seek(line.state.moves);
    this.shelf.add(line);
    this.events.lineKept();
  }

  /** Damage deep in a stored game shows only when play gets there. */
  private recover(error: unknown): void {
    if (!isRefusal(error) || !this.saver) {
      this.events.failed(error);
      return;
    }
    this.events.unreadable(error);
    this.show(this.shelf.add(this.game.branch("salvage", "")), { kind: "open" });
  }

  private show(saver: Saver, change: Change): void {
    this.saver = saver;
    this.shelf.activate(saver);
    this.tell(change);
  }

  private changed(change: Change): void {
    this.shelf.save(this.saver as Saver);
    this.tell(change);
  }

  private tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
