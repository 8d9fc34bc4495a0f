import { type JSX, render } from "preact";
import type { App } from "../app/app";
import { catchFocusIn } from "../app/focus";

/** The one modal dialog. The browser keeps the focus inside it. */
export class Dialog {
  private readonly element = document.body.appendChild(document.createElement("dialog"));
  private readonly content = this.element.appendChild(document.createElement("div"));
  private opener: Element | null = null;

  constructor(private readonly app: App) {
    this.element.setAttribute("aria-labelledby", "panel-title");
    catchFocusIn(this.content, app.screen.board);
    this.element.addEventListener("close", () => this.element.open || this.close());
    this.element.addEventListener(
      "pointerdown",
      ({ target }) => target === this.element && this.close(),
    );
  }

  /** A `wide` panel fills the screen, in place of the game. */
  show(panel: JSX.Element, kind: "sheet" | "wide" = "sheet"): void {
    this.element.className = kind;
    if (!this.element.open) {
      this.opener = document.activeElement;
      for (const topic of ["put-aside", "advice"]) this.app.notices.clear(topic);
      this.element.showModal();
    }
    document.body.classList.toggle("covered", kind === "wide");
    // Outside a modal dialog, messages could be neither heard nor pressed.
    if (this.app.notices.element.parentNode !== this.element)
      this.element.append(this.app.notices.element);
    render(null, this.content);
    render(panel, this.content);
  }

  close(): void {
    this.element.close();
    render(null, this.content);
    document.body.classList.remove("covered");
    if (this.app.notices.element.parentNode !== document.body)
      document.body.append(this.app.notices.element);
    // The browser's own attempt fails while the game is still covered.
    if (this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
    this.opener = null;
  }
}
