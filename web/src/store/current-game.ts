import { Game } from "../core/game";
import type { Direction, GameExports, GameState, GameTurn, Rule } from "../core/types";
import { isRefusal } from "../core/values";
import { ACTIVE } from "./database";
import type { Unreadable } from "./load";
import { Queue } from "./queue";
import type { Saver } from "./saver";
import { Shelf, type ShelfEvents, slotsOf } from "./shelf";

/** What has just happened to the game on the board. */
export type Change =
  | { kind: "move" | "autoplay" | "redo"; turn: GameTurn }
  | { kind: "blocked"; direction: Direction }
  | { kind: "undo" | "open" | "refresh" }
  /** A new game, and whether it put aside one that is worth offering back. */
  | { kind: "begin"; putAside: boolean };

export interface StoreEvents extends ShelfEvents {
  /** A game that was asked for is not there. */
  gone(): void;
  unreadable(why: Unreadable): void;
  lineKept(): void;
  failed(error: unknown): void;
}

const CATCH_UP_MS = 150;

/** The player's game in progress. Commands run in order, at once unless one has to wait for storage. */
export class CurrentGame {
  readonly shelf: Shelf;
  readonly listeners = new Set<(change: Change) => void>();
  readonly queue = new Queue((error) => this.recover(error));
  private saver: Saver | undefined;
  private mayBeBehind = false;
  /** Where the last game that was not a daily one is kept, and the rule that was chosen then. */
  private ordinary: Pick<GameState, "place" | "size" | "rule"> | undefined;

  constructor(
    readonly core: GameExports,
    private readonly rule: () => Rule,
    readonly events: StoreEvents,
  ) {
    this.shelf = new Shelf(core, events);
    this.shelf.listeners.add((id) => {
      if (id !== "" && id !== this.saver?.game.state.id) return;
      if (!this.mayBeBehind) setTimeout(() => document.hidden || this.catchUp(), CATCH_UP_MS);
      this.mayBeBehind = true;
    });
    // A frozen or hidden tab may have missed the news.
    document.addEventListener("visibilitychange", () => {
      this.mayBeBehind = true;
      if (!document.hidden) void this.catchUp();
    });
  }

  get game(): Game {
    return (this.saver as Saver).game;
  }

  /** Opens the game in progress. */
  start(): Promise<void> {
    return this.queue.run(async () =>
      (await this.shelf.isBare()) ? this.begin("4x4") : this.openOrBegin(ACTIVE, "4x4"),
    );
  }

  move(direction: Direction, kind: "move" | "autoplay" = "move"): Promise<void> {
    return this.step(() => {
      if (this.game.wouldDropLine(direction))
        return this.keepLine().then(() => this.slide(direction, kind));
      return this.slide(direction, kind);
    });
  }

  undo(): Promise<void> {
    return this.step(() => (this.game.undo() ? this.changed({ kind: "undo" }) : undefined));
  }

  redo(): Promise<void> {
    return this.step(() => {
      const turn = this.game.redo();
      if (turn) this.changed({ kind: "redo", turn });
    });
  }

  noteReview(): Promise<void> {
    return this.step(() =>
      this.game.noteReview() ? this.changed({ kind: "refresh" }) : undefined,
    );
  }

  noteHint(): Promise<void> {
    return this.step(() => {
      this.game.noteHint();
      this.changed({ kind: "refresh" });
    });
  }

  /** Has the game shown again, as it must be once a best has come in from elsewhere. */
  refresh(): Promise<void> {
    return this.queue.run(() => this.tell({ kind: "refresh" }));
  }

  newGame(): Promise<void> {
    return this.replace((previous) =>
      Game.random(this.core, previous, this.game.state.size, this.rule()),
    );
  }

  /** Takes a deleted game off the board, if it is there. */
  async leave(id: string): Promise<void> {
    const { state } = this.game;
    if (id !== state.id) return;
    await (state.daily
      ? this.leaveDaily()
      : this.replace(() => Game.random(this.core, "", state.size, this.rule())));
  }

  /** Goes to the game that this size keeps under the chosen rule. */
  changeSize(size: string): Promise<void> {
    return this.queue.run(() =>
      this.openOrBegin(this.core.ordinary_place(size, this.rule()), size),
    );
  }

  /** Goes back from a daily game to the game that it stood in front of. */
  leaveDaily(): Promise<void> {
    return this.queue.run(async () => {
      const [ordinary, rule] = [this.ordinary, this.rule()];
      const size = ordinary?.size ?? "4x4";
      const place = ordinary?.rule === rule ? ordinary.place : this.core.ordinary_place(size, rule);
      if (this.game.state.daily) await this.openOrBegin(place, size);
    });
  }

  open(id: string): Promise<void> {
    return this.queue.run(async () => {
      const saver = await this.find(id);
      if (saver) this.show(saver, { kind: "open" });
    });
  }

  /** Puts a new game on the board. `make` is told the id of the game that it puts aside. */
  replace(make: (previous: string) => Game | null): Promise<void> {
    return this.queue.run(() => this.replaceNow(make));
  }

  private replaceNow(make: (previous: string) => Game | null): void {
    const old = this.saver;
    const state = old?.game.state;
    const game = make(state?.idToPutAside ?? "");
    if (!game) return;
    const putAside = game.state.previous !== "" && !state?.over;
    this.show(this.shelf.add(game), { kind: "begin", putAside });
    if (old && state?.unplayed && slotsOf(game.state).includes(state.place))
      void this.shelf.dropUnplayed(old);
  }

  private async openOrBegin(slot: string, size: string): Promise<void> {
    let remains: Game | undefined;
    try {
      const [saver] = await Promise.all([this.shelf.openCurrent(slot), this.shelf.readBests()]);
      // Version 1 of the database could hold a daily game's practice in the ordinary game's place.
      if (saver && (slot === ACTIVE || slot === saver.game.state.place))
        return this.show(saver, { kind: "open" }, slot !== ACTIVE);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.events.unreadable(error);
      remains = (error as Unreadable).remains;
    }
    this.begin(size, remains);
  }

  private begin(size: string, remains?: Game): void {
    const game = remains?.branch("salvage", "") ?? Game.random(this.core, "", size, this.rule());
    this.show(this.shelf.add(game), { kind: "open" });
  }

  /** Any game as it stands now. If it cannot be had, the player is told why. */
  async find(id: string): Promise<Saver | undefined> {
    try {
      await this.shelf.sync();
      const saver = await this.shelf.open(id);
      if (saver) return saver;
      this.events.gone();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.events.unreadable(error);
    }
    return undefined;
  }

  /** Takes on what other tabs or an import have done to the game on the board, and to the bests. */
  catchUp(mayBeBehind = this.mayBeBehind): Promise<void> | undefined {
    if (!mayBeBehind) return undefined;
    this.mayBeBehind = false;
    return this.queue.run(async () => {
      const { saver, shelf } = this;
      const [newer] = await Promise.all([saver && shelf.newerThan(saver), shelf.readBests()]);
      // It takes no slot, since the other tab may have begun another game by now.
      if (newer) this.show(newer, { kind: "refresh" }, false);
    });
  }

  private step(command: () => void | Promise<void>): Promise<void> {
    void this.catchUp();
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

  private show(saver: Saver, change: Change, isChosen = true): void {
    this.saver = saver;
    if (!saver.game.state.daily) this.ordinary = { ...saver.game.state, rule: this.rule() };
    this.shelf.activate(saver, isChosen);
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
