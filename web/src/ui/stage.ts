import { DIRECTIONS } from "../core/types";
import { directionName } from "../i18n/names";
import { t } from "../i18n/translate";
import { BoardView } from "./board/board";
import { byId, setAttribute, setText } from "./dom";
import { EndingCard } from "./ending";
import type { Motion, Scene } from "./scene";

const GAIN_MS = 550;

/** The first screen: the scores, the board and its buttons. It draws whatever scene it is given. */
export class Stage {
  readonly board = new BoardView(byId("board"));
  private readonly ending = new EndingCard(() => this.board.focus());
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
      "to-daily": t("Daily game"),
      "to-learn": t("Learn"),
      "to-games": t("My games"),
      "coach-label": t("Coach"),
      "coach-off": t("Off"),
      "coach-warn": t("Warn me"),
      "coach-always": t("Every move"),
      intro: t("Use the arrow keys, or swipe. Two equal tiles merge into one."),
      "end-continue": t("Keep going"),
      "end-review": t("Review"),
      "end-again": t("Play again"),
      "end-undo": t("Undo"),
      "end-share": t("Share"),
    };
    for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
    byId("menu").setAttribute("aria-label", t("Menu"));
    for (const way of DIRECTIONS) byId(way).setAttribute("aria-label", directionName(way));
    this.board.label();
  }

  /** A `pace` of 0 means no motion. */
  draw(scene: Scene, motion: Motion, pace: number): void {
    const { board, tools, title, leave } = scene;
    const turn = motion === "grow" ? null : motion;
    this.board.show(board, motion && !scene.isStill ? pace : 0, turn);
    this.showNumber("score", scene.score);
    this.showNumber("best", scene.best);
    if (turn?.gained && pace > 0 && !scene.isStill) this.floatGain(turn.gained);
    setAttribute(document.body, "data-layout", title ? "study" : "play");
    // A `:has()` rule could tell this too, but would be checked again whenever a tile is hidden.
    setAttribute(document.body, "data-scored", String(scene.score !== undefined));
    setText(byId("title"), title ?? "2048");
    setText(byId("traits"), scene.caption ?? "");
    setText(byId("leave-label"), leave ?? "");
    const focused = document.activeElement;
    setAttribute(byId("leave"), "hidden", leave ? undefined : "");
    setAttribute(byId("new-game"), "hidden", leave ? "" : undefined);
    setAttribute(byId("tools"), "hidden", tools ? undefined : "");
    for (const tool of ["undo", "redo", "hint"] as const) {
      setAttribute(byId(tool), "hidden", tools?.[tool] === undefined ? "" : undefined);
      // A disabled button would drop the focus of someone who is pressing it again and again.
      setAttribute(byId(tool), "aria-disabled", String(!tools?.[tool]));
    }
    if (focused?.closest("[hidden]")) this.board.focus();
    this.ending.show(scene.ending, tools?.undo !== undefined);
  }

  private showNumber(id: string, value: number | undefined): void {
    const element = byId(id);
    const digits = String(value ?? "");
    setAttribute(element.parentElement as HTMLElement, "hidden", digits ? undefined : "");
    if (element.textContent?.length !== digits.length)
      element.style.setProperty("--length", String(digits.length));
    setText(element, digits);
  }

  private floatGain(points: number): void {
    // Restarted on every quick move, the figure would only flicker.
    if (this.gain?.playState === "running" && Number(this.gain.currentTime) < GAIN_MS / 2) return;
    const element = byId("gain");
    element.dataset.points = `+${points}`;
    this.gain?.cancel();
    this.gain = element.animate(
      { opacity: [1, 1, 0], transform: ["translateY(0)", "translateY(-1.5em)"] },
      { duration: GAIN_MS, easing: "ease-out" },
    );
  }
}
