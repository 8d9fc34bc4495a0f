import { t } from "../text/translate";
import { append, byId } from "./dom";

export interface Notice {
  /** A new notice replaces an older one on the same topic. */
  topic: string;
  text: string;
  action?: [label: string, act: () => void];
  /** It stays until it is dismissed. */
  lasting?: boolean;
  /** Its action takes the focus, where the way there by keyboard would be long. */
  takesFocus?: boolean;
}

const SHOWN_MS = 9000;
const MOST_SHOWN = 3;

/** Messages at the foot of the screen, and words for screen readers. Neither moves the board. */
export class Notices {
  readonly element = byId("messages");
  private readonly list = byId("notices");
  private readonly spoken = byId("spoken");
  private readonly shown = new Map<string, HTMLElement>();

  show({ topic, text, action, lasting, takesFocus }: Notice): void {
    this.clear(topic);
    if (this.shown.size === MOST_SHOWN) this.clear([...this.shown.keys()][0]);
    const notice = append(this.list, "notice");
    this.shown.set(topic, notice);
    append(notice, "", "p").textContent = text;
    const close = (): void => {
      if (this.shown.get(topic) === notice) this.clear(topic);
    };
    if (action) {
      const button = append(notice, "", "button");
      button.textContent = action[0];
      button.onclick = () => {
        close();
        action[1]();
      };
      if (takesFocus) button.focus({ preventScroll: true });
    }
    const dismiss = append(notice, "dismiss", "button");
    dismiss.setAttribute("aria-label", t("Dismiss"));
    dismiss.onclick = close;
    const expire = (): void => {
      if (notice.matches(":hover") || notice.querySelector(":focus-visible"))
        setTimeout(expire, SHOWN_MS);
      else close();
    };
    if (!lasting) setTimeout(expire, SHOWN_MS);
  }

  clear(topic: string): void {
    this.shown.get(topic)?.remove();
    this.shown.delete(topic);
  }

  /** The same words twice running are spoken twice: a reader passes over text that is unchanged. */
  announce(text: string): void {
    this.spoken.textContent = this.spoken.textContent === text ? `${text}\u00a0` : text;
  }
}
