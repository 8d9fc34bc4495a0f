import { type JSX, render } from "preact";
import { byId } from "../app/dom";
import { DIRECTIONS, type Direction } from "../bridge/types";
import { number } from "../text/format";
import { directionName, t } from "../text/translate";
import type { Hint } from "./protocol";
import { caveatText } from "./words";

/** Fills the space under the board's buttons; with nothing, empties it. */
export function showInStrip(content?: JSX.Element): void {
  render(content ? <div class="strip">{content}</div> : null, byId("coach"));
}

export function Download({ share }: { share: number }): JSX.Element {
  return (
    <label class="download">
      {t("Downloading the coach…")}
      <progress value={share} />
    </label>
  );
}

/** How a direction compares with the best one. */
export function standing({ best, values }: Hint, direction: Direction): string {
  const [value, most] = [values[direction], best && values[best]];
  if (value === null || most === null) return t("no move");
  if (direction === best) return t("best");
  const behind = most - value;
  return behind < 0.05 ? t("as good") : `−${behind < 10 ? behind.toFixed(1) : number(behind)}`;
}

export function HintCard({ hint, autoplay }: { hint: Hint; autoplay(): void }): JSX.Element {
  const most = (hint.best && hint.values[hint.best]) || 1;
  return (
    <>
      <dl class="ways">
        {DIRECTIONS.map((direction) => (
          <div
            key={direction}
            class={direction === hint.best ? "way best" : "way"}
            style={{ "--share": (hint.values[direction] ?? 0) / most }}
          >
            <dt>{directionName(direction)}</dt>
            <dd>{standing(hint, direction)}</dd>
          </div>
        ))}
      </dl>
      <div class="spread">
        <p class="faint">
          {hint.caveat ? caveatText(hint.caveat) : t("Expected points, against the best move")}
        </p>
        <button type="button" onClick={autoplay}>
          {t("Autoplay")}
        </button>
      </div>
    </>
  );
}
