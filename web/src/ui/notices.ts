import { t } from "../i18n/translate";
import { append, byId, setText } from "./dom";

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  topic: string;
  text: string;
  action?: [label: string, act: () => unknown];
  /** It stays until it is dismissed. */
  lasting?: boolean;
  /** It stays until it is cleared, and the player cannot dismiss it. */
  fixed?: boolean;
  /** Its action takes the focus, where the way there by keyboard would be long. */
  takesFocus?: boolean;
}

const SHOWN_MS = 9000;
const MOST_SHOWN = 3;

/** Messages under the strip or the open panel, and words for screen readers. They cover nothing. */
export class Notices {
  readonly element = byId("messages");
  private readonly list = byId("notices");
  private readonly spoken = byId("spoken");
  private readonly shown = new Map<string, HTMLElement>();

  show({ topic, text, action, lasting, fixed, takesFocus }: Notice): void {
    this.clear(topic);
    if (this.shown.size >= MOST_SHOWN) this.clearPassing();
    const notice = append(this.list, lasting || fixed ? "notice" : "notice passing");
    this.shown.set(topic, notice);
    append(notice, "", "p").textContent = text;
    const close = (): void => {
      if (this.shown.get(topic) === notice) this.clear(topic);
    };
    if (action) {
      const button = append(notice, "", "button");
      button.textContent = action[0];
      button.onclick = () => {
        if (!fixed) close();
        action[1]();
      };
      if (takesFocus) button.focus({ preventScroll: true });
    }
    this.list.scrollTop = notice.offsetTop;
    if (fixed) return;
    const dismiss = append(notice, "dismiss", "button");
    dismiss.setAttribute("aria-label", t("Dismiss"));
    dismiss.onclick = close;
    const expire = (): void => {
      // On a touch screen, whatever was tapped last counts as hovered for good.
      const isHovered = matchMedia("(hover: hover)").matches && notice.matches(":hover");
      if (isHovered || notice.querySelector(":focus-visible")) setTimeout(expire, SHOWN_MS);
      else close();
    };
    if (!lasting) setTimeout(expire, SHOWN_MS);
  }

  clear(topic: string): void {
    this.shown.get(topic)?.remove();
    this.shown.delete(topic);
  }

  /** Clears those that would soon go anyway. They belong to the screen that they were shown on. */
  clearPassing(): void {
    for (const [topic, notice] of this.shown) if (notice.matches(".passing")) this.clear(topic);
  }

  /** The same words twice running are spoken twice: a reader passes over text that is unchanged. */
  announce(text: string): void {
    setText(this.spoken, this.spoken.textContent === text ? `${text}\u00a0` : text);
  }
}
