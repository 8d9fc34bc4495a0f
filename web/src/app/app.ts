import { describeBoard, describeTurn } from "../board/describe";
import { Game } from "../bridge/game";
import type { Module } from "../bridge/module";
import type { Late } from "../late";
import { Settings } from "../store/settings";
import { causeOf, directionName, t } from "../text/translate";
import { applyAppearance, onSystemPreference, paceOf } from "./appearance";
import { byId } from "./dom";
import { catchFocusIn } from "./focus";
import { lateLoader } from "./late-loader";
import { Notices } from "./notices";
import { type Change, Play } from "./play";
import { Screen } from "./screen";
import { storageNotices } from "./storage-notices";

/** Ties the game to the screen. The code that loads later is handed this object. */
export class App {
  readonly settings = new Settings(() => this.restyle());
  readonly notices = new Notices();
  readonly screen = new Screen();
  readonly play: Play;
  /** Runs something from the code that loads on first use. */
  readonly late: (use: (late: Late) => unknown) => void = lateLoader(this);
  /** Set while autoplay is too fast to watch. */
  isRacing = false;

  constructor(readonly core: Module) {
    this.play = new Play(core, () => this.settings.values.rule, storageNotices(this));
    this.play.listeners.add((change) => this.follow(change));
    applyAppearance(this.settings.values);
    this.screen.label();
    for (const region of [this.notices.element, byId("coach")])
      catchFocusIn(region, this.screen.board);
    onSystemPreference(() => this.restyle());
  }

  get pace(): number {
    return paceOf(this.settings.values);
  }

  /** Runs `task` once, when the first move has been made and has had time to settle. */
  afterFirstMove(task: () => void): void {
    const listener = ({ kind }: Change): void => {
      if (kind !== "move") return;
      this.play.listeners.delete(listener);
      setTimeout(task, 300);
    };
    this.play.listeners.add(listener);
  }

  /** Opens what a link's fragment names. A broken one leaves the game as it is. */
  openLink(fragment: string): Promise<void> {
    return this.play.replace((previous) => {
      try {
        const game = Game.begin(this.core, "link", previous, fragment);
        if (!game) this.late((late) => late.importGames(new Blob([fragment])));
        return game;
      } catch (error) {
        const text = t("This link cannot be opened: {0}.", causeOf(error));
        this.notices.show({ topic: "link", text, lasting: true });
        return null;
      }
    });
  }

  private restyle(): void {
    applyAppearance(this.settings.values);
    this.screen.label();
    void this.play.queue.run(() => this.draw({ kind: "refresh" }));
  }

  private draw(change: Change): void {
    const { state } = this.play.game;
    // An assisted game is measured against both bests, so that one undo does not hide the real one.
    const bests = [state.bestKey, state.plainBestKey].map(
      (key) => this.play.shelf.bests.get(key) ?? 0,
    );
    this.screen.show(state, Math.max(...bests), change, this.isRacing ? 0 : this.pace);
  }

  private follow(change: Change): void {
    const { state } = this.play.game;
    if (change.kind === "blocked") {
      if (state.over) return;
      this.screen.end.hide();
      this.notices.announce(t("{0} moves nothing.", directionName(change.direction)));
      return;
    }
    this.draw(change);
    if ("turn" in change) {
      if (change.kind !== "autoplay" || state.over)
        this.notices.announce(describeTurn(change.turn, state));
    } else if (change.kind !== "refresh") {
      this.notices.announce(
        `${change.kind === "undo" ? t("Undone.") : ""} ${describeBoard(state)}`,
      );
    }
    if (change.kind === "open" || change.kind === "begin") this.notices.clear("put-aside");
    if (change.kind === "begin") this.notices.clear("link");
    if (change.kind === "begin" && change.putAside) {
      this.notices.show({
        topic: "put-aside",
        text: t("Your last game is kept."),
        action: [t("Go back to it"), () => void this.play.open(state.previous)],
      });
    }
  }
}
