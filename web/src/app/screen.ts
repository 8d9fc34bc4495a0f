import { BoardView } from "../board/board";
import { DIRECTIONS, type GameState, type Turn } from "../bridge/types";
import { directionName, sizeName, t, traitsOf } from "../text/translate";
import { byId, setText } from "./dom";
import { EndPanel } from "./end-panel";
import type { Change } from "./play";

const GAIN_MS = 550;

/** The first screen: the scores, the board, its buttons and the panel that covers it at the end. */
export class Screen {
  readonly board = new BoardView(byId("board"));
  readonly end = new EndPanel(() => this.board.focus());
  private gain: Animation | undefined;

  /** Writes every fixed text in the page's language. */
  label(): void {
    const texts = {
      "score-label": t("Score"),
      "best-label": t("Best"),
      "new-game": t("New game"),
      undo: t("Undo"),
      redo: t("Redo"),
      hint: t("Hint"),
      "end-continue": t("Keep going"),
      "end-review": t("Review"),
      "end-again": t("Play again"),
      "end-undo": t("Undo"),
      "end-share": t("Share"),
    };
    for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
    byId("menu").setAttribute("aria-label", t("Menu"));
    for (const way of DIRECTIONS) byId(way).setAttribute("aria-label", directionName(way));
  }

  show(state: GameState, best: number, change: Change, pace: number): void {
    const turn = "turn" in change ? change.turn : undefined;
    const isStill = change.kind === "undo" || change.kind === "refresh";
    this.board.show(state, isStill ? 0 : pace, turn);
    this.showNumber("score", state.score);
    this.showNumber("best", best);
    if (turn?.gained && pace > 0) this.floatGain(turn);
    const size = state.size === "4x4" ? [] : [sizeName(state.size)];
    setText(byId("traits"), [...size, ...traitsOf(state)].join(" · "));
    this.enable("undo", state.canUndo);
    this.enable("redo", state.canRedo);
    if (state.over) this.end.show("over", t("Game over"), t("Final score {0}", state.score));
    else if (turn?.won) this.end.show("won", t("You win!"), t("You made {0}!", state.goal));
    else this.end.hide();
  }

  private showNumber(id: string, value: number): void {
    const element = byId(id);
    const digits = String(value);
    if (element.textContent?.length !== digits.length)
      element.style.setProperty("--length", String(digits.length));
    setText(element, digits);
  }

  private enable(id: string, isEnabled: boolean): void {
    // A disabled button would drop the focus of someone who is pressing it again and again.
    const button = byId(id);
    if (button.getAttribute("aria-disabled") !== String(!isEnabled))
      button.setAttribute("aria-disabled", String(!isEnabled));
  }

  private floatGain({ gained }: Turn): void {
    // Restarted on every quick move, the figure would only flicker.
    if (this.gain?.playState === "running" && Number(this.gain.currentTime) < GAIN_MS / 2) return;
    const element = byId("gain");
    element.dataset.points = `+${gained}`;
    this.gain?.cancel();
    this.gain = element.animate(
      { opacity: [1, 1, 0], transform: ["translateY(0)", "translateY(-1.5em)"] },
      { duration: GAIN_MS, easing: "ease-out" },
    );
  }
}
