import { byId, setAttribute, setText } from "./dom";
import type { Ending } from "./scene";

/** How long the card ignores pointers, so that a finger in mid-swipe presses nothing. */
const GUARD_MS = 500;

/** Says that a game is won or over. It stands beside the board, which stays in view. */
export class EndingCard {
  private readonly element = byId("end");
  private guard = 0;

  constructor(private readonly returnFocus: () => void) {}

  show(ending: Ending | undefined, mayUndo: boolean): void {
    if (ending) {
      setText(byId("end-title"), ending.title);
      setText(byId("end-detail"), ending.detail);
      byId("end-review").hidden = !ending.canReview;
      byId("end-undo").hidden = !mayUndo;
    }
    if (document.body.dataset.end === ending?.kind) return;
    if (this.element.contains(document.activeElement)) this.returnFocus();
    setAttribute(document.body, "data-end", ending?.kind);
    this.element.hidden = !ending;
    if (!ending) return;
    this.element.classList.add("guarded");
    clearTimeout(this.guard);
    this.guard = setTimeout(() => this.element.classList.remove("guarded"), GUARD_MS);
    // The card takes the focus, not a button in it, so that a stray Space presses nothing.
    this.element.focus({ preventScroll: true });
  }
}
