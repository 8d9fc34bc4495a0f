import type { Finding, Way } from "../../coach/adviser";
import type { Direction } from "../../core/types";
import { directionName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { cellsAfter, TONES } from "../../ui/advice";
import type { Marks } from "../../ui/scene";
import type { Trial } from "./trial";

/** What the coach says at one point of a trial. */
export interface Remark {
  tone?: string;
  /** Empty while the coach is thinking. */
  lead: string;
  finding?: Finding | null;
  /** Moves whose boards are worth seeing side by side. */
  ways?: Way[];
  marks?: Marks;
  /** The question has been answered, by the player or by the coach. */
  isSettled?: boolean;
}

const isWorse = (way?: Way): boolean => way?.standing === "worse" || way?.standing === "bad";
const wayOf = (ways: Way[], direction: Direction | null): Way | undefined =>
  ways.find((way) => way.direction === direction);

function question({ played, last }: Trial, isMistake: boolean): Remark {
  if (last.game.state.over) return { lead: t("No move is left.") };
  if (!played) return { lead: t("Try any move. Your game stays as it is.") };
  const lead = isMistake
    ? t("You played {0} here. Can you find a better move?", directionName(played))
    : t("You played {0} here. Try any move; your game stays as it is.", directionName(played));
  return { lead, marks: { arrows: { played } } };
}

function answer({ last, before, played }: Trial): Remark {
  const { advice } = last;
  if (!advice) return { lead: "" };
  const best = wayOf(advice.moves, advice.move);
  if (!best) return { lead: t("No move is left.") };
  const old = before ? undefined : wayOf(advice.moves, played);
  const fault = isWorse(old) ? old : undefined;
  const finding = fault?.fault ?? advice.purpose;
  return {
    tone: "good",
    lead: t("{0} is best.", directionName(best.direction)),
    finding,
    ways: fault && [fault, best],
    marks: {
      arrows: { better: best.direction, played: fault?.direction },
      outlined: finding?.cells,
    },
    isSettled: true,
  };
}

function leadFor(tried: Way, old: Way | undefined): string {
  const name = directionName(tried.direction);
  if (tried === old) return t("{0} is the move that you played before.", name);
  if (isWorse(tried)) return t("There is a better move than {0}.", name);
  if (isWorse(old)) return t("Better! {0} is a good move here.", name);
  return tried.standing === "advised" ? t("{0} is best.", name) : t("{0} is as good as any.", name);
}

function verdict({ last, before, steps, played }: Trial): Remark {
  const advice = before?.advice;
  const tried = advice && wayOf(advice.moves, last.made?.direction ?? null);
  if (!advice || !tried) return { lead: "" };
  const old = steps.length === 2 ? wayOf(advice.moves, played) : undefined;
  const mended = !isWorse(tried) && isWorse(old) ? old : undefined;
  const isAdvised = tried.standing === "advised";
  // The fault of the old move is told against the advice, so it fits no other good move.
  const finding = tried.fault ?? (isAdvised ? (mended?.fault ?? advice.purpose) : null);
  const lead = leadFor(tried, old);
  return {
    tone: TONES[tried.standing],
    lead: last.game.state.over ? t("{0} {1}", t("No move is left."), lead) : lead,
    finding,
    ways: mended && [mended, tried],
    marks: { outlined: cellsAfter(tried, finding?.cells) },
    isSettled: !isWorse(tried) || steps.length > 2,
  };
}

/** `isMistake` says that the review faults the move that the game made from the first board. */
export function remarkOn(trial: Trial, isMistake: boolean): Remark {
  if (trial.last.isShown) return answer(trial);
  return trial.before ? verdict(trial) : question(trial, isMistake);
}
