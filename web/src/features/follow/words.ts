import type { Direction } from "../../core/types";
import { paragraph } from "../../i18n/format";
import { directionName } from "../../i18n/names";
import { causeOf, t, translate } from "../../i18n/translate";
import type { Follower } from "./follower";
import type { Watch } from "./watch";

const ARROWS: Record<Direction, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export const rowAndColumn = (cell: number, columns: number): [number, number] => [
  Math.floor(cell / columns) + 1,
  (cell % columns) + 1,
];

export function headline(follower: Follower): string {
  const { direction, isOtherMove, last } = follower;
  if (last.advice === null) return t("No move is left");
  if (!direction) return "…";
  const name = directionName(direction);
  return isOtherMove ? t("You slid {move}", name) : t("Slide {move}", name);
}

/** What a screen reader hears. The move comes first, since most of the time it is enough. */
export function spoken(follower: Follower): string {
  const { direction, reason, newTile, isOtherMove, last } = follower;
  const isAdvice = direction && !isOtherMove;
  return paragraph(
    t("{move}.", isAdvice ? directionName(direction) : headline(follower)),
    reason && translate(reason.text),
    newTile &&
      t(
        "The last new tile was a {tile} at row {row}, column {column}.",
        newTile.value,
        ...rowAndColumn(newTile.cell, last.board.columns),
      ),
  );
}

/** A tab shows only a few letters. The move's number shows that a repeated direction is new advice. */
export function tabTitle(follower: Follower, { state, doubt }: Watch): string {
  const { advice } = follower.last;
  if (state === "unreadable") return t("Show the whole board");
  if (state === "moving" || advice === undefined) return "…";
  if (advice === null) return t("No move is left");
  const [arrow, name] = [ARROWS[advice.move], directionName(advice.move)];
  return `${arrow} ${name}${doubt ? "?" : ""} · ${follower.made + 1}`;
}

export const faultOf = (error: unknown): string =>
  t("This board cannot be used: {cause}.", causeOf(error));
