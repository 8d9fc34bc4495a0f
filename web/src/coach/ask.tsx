import type { App } from "../app/app";
import type { GameState } from "../bridge/types";
import { causeOf, t } from "../text/translate";
import type { Coach } from "./coach";
import type { Hint } from "./protocol";
import { Download, showInStrip } from "./strip";

const THINKING_MS = 40;

export function reportCoachFailure(app: App, error: unknown, retry: () => void): void {
  const text = t("The coach is not available: {0}.", causeOf(error));
  app.notices.show({ topic: "coach", text, action: [t("Retry"), retry], lasting: true });
}

/** Asks about the board in play. Gives nothing if that board has gone by the time of the answer. */
export function askAbout(
  coach: Coach,
  state: GameState,
  depth: number,
  isWanted: () => boolean,
): Promise<Hint | undefined> {
  return coach.ask({
    size: state.size,
    isWanted,
    progress: (share) => showInStrip(<Download share={share} />),
    work: (remote) => remote.call<Hint>("hint", depth, THINKING_MS, state.code, state.rule),
  });
}
