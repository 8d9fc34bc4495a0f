import { byId, setText } from "./dom";

/** How long the panel ignores pointers, so that a finger in mid-swipe presses nothing. */
const GUARD_MS = 500;

/** Covers the board when a game is won or over. */
export class EndPanel {
  private readonly element = byId("end");
  private guard = 0;

  constructor(private readonly returnFocus: () => void) {}

  hide(): void {
    if (this.element.hidden) return;
    if (this.element.contains(document.activeElement)) this.returnFocus();
    this.element.hidden = true;
    delete document.body.dataset.end;
  }

  show(kind: "won" | "over", title: string, detail: string): void {
    setText(byId("end-title"), title);
    setText(byId("end-detail"), detail);
    if (document.body.dataset.end === kind) return;
    document.body.dataset.end = kind;
    this.element.hidden = false;
    this.element.classList.add("guarded");
    clearTimeout(this.guard);
    this.guard = setTimeout(() => this.element.classList.remove("guarded"), GUARD_MS);
    // The panel takes the focus, not a button in it, so that a stray Space presses nothing.
    this.element.focus({ preventScroll: true });
  }
}
