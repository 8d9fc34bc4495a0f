import "./advice.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Advice, Finding, Way } from "../coach/adviser";
import type { Message } from "../core/values";
import { number } from "../i18n/format";
import { directionName } from "../i18n/names";
import { t, translate } from "../i18n/translate";
import { MiniBoard } from "./board/mini-board";

export const TONES = { advised: "good", good: "good", worse: "doubtful", bad: "bad" };

export function spoken({ text, rule }: Finding): string {
  return t("{0} {1}", translate(text), translate(rule));
}

/** What happens to the tiles, and the rule for next time. */
export function Explanation({ finding }: { finding: Finding }): JSX.Element {
  return (
    <p>
      {translate(finding.text)} <span class="rule">{translate(finding.rule)}</span>
    </p>
  );
}

/** Where a move takes the tiles in `cells`. */
export function cellsAfter({ motions }: Way, cells: number[] = []): number[] {
  return motions.filter(([from]) => cells.includes(from)).map(([, to]) => to);
}

function standingName({ standing }: Way): string {
  return { advised: t("best"), good: t("as good"), worse: t("worse"), bad: t("bad") }[standing];
}

/** The board after each move, before its new tile. `cells` are outlined wherever they go. */
export function Ways(props: { ways: Way[]; cells?: number[]; hasPoints?: boolean }): JSX.Element {
  const rounded = (points: number): string => number(Number(points.toPrecision(3)));
  return (
    <div class="ways">
      {props.ways.map((way) => (
        <figure key={way.direction} class={`way ${TONES[way.standing]}`}>
          <figcaption>{t("{0}: {1}", directionName(way.direction), standingName(way))}</figcaption>
          <MiniBoard board={way.after} outlined={cellsAfter(way, props.cells)} />
          {props.hasPoints && way.points !== null && (
            <span class="faint">{rounded(way.points)}</span>
          )}
        </figure>
      ))}
    </div>
  );
}

export function Caveat({ caveat }: { caveat: Message | null }): JSX.Element | null {
  return caveat && <p class="faint">{t("Only an estimate: {0}.", translate(caveat))}</p>;
}

/** What is in it is drawn only while it is open. */
export function Details(props: {
  label?: string;
  onOpen?(): void;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="more"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        if (currentTarget.open) props.onOpen?.();
      }}
    >
      <summary>{props.label ?? t("Details")}</summary>
      {isOpen && props.children}
    </details>
  );
}

export function AllWays({ advice }: { advice: Advice }): JSX.Element {
  return (
    <>
      <Ways ways={advice.moves} hasPoints />
      {advice.moves.some(({ points }) => points !== null) && (
        <p class="faint">
          {t("The numbers are the points that the engine itself would expect to add.")}
        </p>
      )}
    </>
  );
}
