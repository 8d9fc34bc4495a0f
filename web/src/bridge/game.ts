import type { Argument, Module } from "./module";
import {
  DIRECTIONS,
  type Direction,
  type GameState,
  type Links,
  type Pieces,
  type Turn,
} from "./types";

export interface Opened {
  handle: number;
}

export function recordText({ header, runs }: Pieces): string {
  return `${[header, ...runs].join("\n")}\n`;
}

export function newId(): string {
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  return high.toString(36) + low.toString(36);
}

/** A game in the core. Call `release` when done with it. */
export class Game {
  state: GameState;
  /** Set while some stored runs are still on their way; those near the current move are here. */
  loading: Promise<void> | undefined;
  private readonly handle: number;

  /** The core is given each of the `stored` runs only when it is needed. */
  constructor(
    private readonly core: Module,
    opened: Opened,
    readonly stored: string[] = [],
  ) {
    this.handle = opened.handle;
    this.state = this.call("state");
  }

  /** Starts a game through one of the core's `begin_` exports. */
  static begin(core: Module, how: string, previous: string, ...args: Argument[]): Game | null {
    const opened = core.call<Opened | null>(`begin_${how}`, Date.now(), newId(), previous, ...args);
    return opened && new Game(core, opened);
  }

  /** Throws a `Refusal` if the header is damaged or too new. */
  static open(core: Module, { header, runs }: Pieces): Game {
    return new Game(core, core.call("open_stored", header), runs);
  }

  /** The runs that a step either way from `move` can touch. */
  runsNear(move = this.state.at): number[] {
    const { runLength, moves } = this.state;
    const near = [Math.max(move - 1, 0), Math.min(move + 1, moves)];
    return near.map((each) => Math.floor(each / runLength));
  }

  get canStep(): boolean {
    return !this.loading || this.runsNear().every((run) => run in this.stored || this.has(run));
  }

  /** Has the core check and take the runs near `move`. Throws a `Refusal` if they are damaged. */
  reach(move = this.state.at): void {
    for (const run of this.runsNear(move)) {
      if (!this.has(run)) this.change("receive", run, String(this.stored[run]));
    }
  }

  move(direction: Direction): Turn | null {
    this.reach();
    return this.change("move", DIRECTIONS.indexOf(direction), Date.now());
  }

  undo(): boolean {
    this.reach();
    return this.change("undo", Date.now());
  }

  redo(): Turn | null {
    this.reach();
    return this.change("redo", Date.now());
  }

  seek(move: number): void {
    this.reach(move);
    this.change("seek", move);
  }

  wouldDropLine(direction: Direction): boolean {
    this.reach();
    return this.call("would_drop_line", DIRECTIONS.indexOf(direction));
  }

  noteHint(): void {
    this.change("note_hint");
  }

  /** The new id sorts after the old, which tells the core which came first. */
  rename(): void {
    this.change("give_id", `${this.state.id.slice(0, 60)}-${newId()}`);
  }

  copy(): Game {
    return new Game(this.core, this.call("copy"), this.stored);
  }

  /** A new game from where this one stands: with its past as a `retry`, without as a `salvage`. */
  branch(how: "retry" | "salvage", previous: string): Game {
    const opened = this.call<Opened>(`begin_${how}`, Date.now(), newId(), previous);
    return new Game(this.core, opened, this.stored);
  }

  /** The first run that has changed since the last call. */
  takeChanges(): number {
    return this.call("take_changes");
  }

  pieces(first = 0, last = this.state.runs): Pieces {
    const { header, runs } = this.call<{ header: string; runs: (string | null)[] }>(
      "pieces",
      first,
      last,
    );
    return { header, runs: runs.map((run, index) => run ?? this.stored[first + index]) };
  }

  text(): string {
    return recordText(this.pieces());
  }

  links(): Links {
    return this.call("links", this.text());
  }

  release(): void {
    this.call("release");
  }

  private has(run: number): boolean {
    return this.call("has_run", run);
  }

  private call<T>(name: string, ...args: Argument[]): T {
    return this.core.call(name, this.handle, ...args);
  }

  private change<T>(name: string, ...args: Argument[]): T {
    const answer = this.call<T>(name, ...args);
    this.state = this.call("state");
    return answer;
  }
}
