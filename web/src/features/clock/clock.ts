import type { Answer, LibraryExports } from "../../core/types";
import type { Needs } from "../../shell/services";

export type ClockNeeds = Needs<"current" | "library" | "records" | "settings" | "playing">;
export type Reading = Answer<LibraryExports["clock_of"]>;

/** The time of the game in progress, and the player's best splits to hold it against. */
export class Clock {
  best: Reading["splits"] = [];
  /** The game that `best` was worked out for. */
  private gameId = "";

  constructor(private readonly needs: ClockNeeds) {
    const follow = (): void => void this.follow();
    needs.current.listeners.add(follow);
    needs.settings.listeners.add(follow);
    follow();
  }

  get isOn(): boolean {
    return this.needs.settings.values.clock === "on";
  }

  read(now: number): Reading {
    return this.needs.records.clock_of(this.needs.current.game.pieces(0, 0).header, now);
  }

  /** The daily game cannot be dealt again, so it has no restart. */
  restart(): boolean {
    const { current } = this.needs;
    const mayRestart = this.isOn && !current.game.state.daily;
    if (mayRestart) void current.newGame();
    return mayRestart;
  }

  private async follow(): Promise<void> {
    const { current, library, records, playing } = this.needs;
    const { id, size, rule } = current.game.state;
    if (!this.isOn || id === this.gameId) return;
    this.gameId = id;
    const headers = await library.headers();
    if (id !== this.gameId) return;
    this.best = records.fastest_splits(headers, size, rule, id);
    playing.seat.redraw();
  }
}
