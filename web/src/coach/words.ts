import type { Message } from "../bridge/module";
import { DIRECTIONS } from "../bridge/types";
import { number } from "../text/format";
import { directionName, t, translate } from "../text/translate";
import type { Grade } from "./protocol";

/** One of the coach's sentences, whose values are directions and numbers. */
export function sentence({ pattern, values }: Message): string {
  const worded = values.map((value) => {
    const direction = DIRECTIONS.find((each) => each === value);
    const isTile = Number.isInteger(Math.log2(Number(value)));
    return direction ? directionName(direction) : isTile ? value : number(Number(value));
  });
  return t(pattern, ...worded);
}

export function caveatText(caveat: Message): string {
  return t("Only an estimate: {0}.", translate(caveat));
}

export function gradeName(grade: Grade): string {
  return {
    ungraded: t("Not graded"),
    forced: t("Forced"),
    best: t("Best move"),
    good: t("Good"),
    inaccuracy: t("Inaccuracy"),
    mistake: t("Mistake"),
    blunder: t("Blunder"),
  }[grade];
}
