import { isRefusal, type Message } from "../bridge/module";
import type { Direction, GameState, Summary } from "../bridge/types";

/** An English text in the page's language, with `values` in place of its `{0}`, `{1}`... */
export function t(english: string, ...values: (string | number)[]): string {
  const isChinese = document.documentElement.lang === "zh-CN";
  const pattern = (isChinese && CHINESE[english]) || english;
  return pattern.replace(/\{(\d)\}/g, (_, slot: string) => String(values[Number(slot)]));
}

export function translate({ pattern, values }: Message): string {
  return t(pattern, ...values.map((value) => (typeof value === "string" ? value : translate(value))));
}

/** The cause of anything that was thrown. */
export function causeOf(error: unknown): string {
  if (isRefusal(error)) return translate(error.error);
  return error instanceof Error ? error.message : String(error);
}

export function directionName(direction: Direction): string {
  return { left: t("Left"), right: t("Right"), up: t("Up"), down: t("Down") }[direction];
}

export function sizeName(size: string): string {
  return size.replace("x", "×");
}

/** What sets a game apart from a plain one, its size aside. */
export function traitsOf(game: Summary | GameState): string[] {
  const origin = {
    random: "",
    seed: t("Shared seed"),
    daily: t("Daily game"),
    position: t("Position"),
    retry: t("Second try"),
    imported: t("Imported"),
  }[game.origin];
  const traits = [
    origin,
    game.rule === "even" ? t("Even") : "",
    game.assisted ? t("Assisted") : "",
  ];
  return traits.filter((trait) => trait !== "");
}
