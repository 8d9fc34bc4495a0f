import { type ComponentChildren, type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { App } from "../app/app";
import { t } from "../text/translate";

/** The one modal dialog. The browser keeps the focus inside it. */
export class Dialog {
  private readonly element = document.body.appendChild(document.createElement("dialog"));
  private readonly content = this.element.appendChild(document.createElement("div"));
  private opener: Element | null = null;

  constructor(private readonly app: App) {
    this.element.setAttribute("aria-labelledby", "panel-title");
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

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function IconButton({
  label,
  path,
  onClick,
}: {
  label: string;
  path: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="icon" aria-label={label} title={label} onClick={onClick}>
      <Icon path={path} />
    </button>
  );
}

interface HeadingProps {
  title: string;
  dialog: Dialog;
  back?: () => void;
}

export function Heading({ title, dialog, back }: HeadingProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement | null>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="heading">
      {back && <IconButton label={t("Back")} path="M15 5l-7 7 7 7" onClick={back} />}
      <h2 id="panel-title" tabIndex={-1} ref={heading}>
        {title}
      </h2>
      <IconButton label={t("Close")} path="M6 6l12 12M18 6L6 18" onClick={() => dialog.close()} />
    </div>
  );
}

export function Panel({
  children,
  ...heading
}: HeadingProps & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="panel">
      <Heading {...heading} />
      {children}
    </div>
  );
}
