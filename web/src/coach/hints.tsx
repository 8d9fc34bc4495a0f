import type { App } from "../app/app";
import { DIRECTIONS, type Direction, type GameState } from "../bridge/types";
import { number } from "../text/format";
import { directionName, t } from "../text/translate";
import { askAbout, reportCoachFailure } from "./ask";
import type { Coach } from "./coach";
import type { Hint } from "./protocol";
import { HintCard, showInStrip } from "./strip";
import { caveatText } from "./words";

const DEPTH = 4;

function spoken(hint: Hint, best: Direction): string {
  const others = DIRECTIONS.filter((direction) => direction !== best).map((direction) => {
    const value = hint.values[direction];
    if (value === null) return t("{0} moves nothing.", directionName(direction));
    return t(
      "{0}: {1} points fewer.",
      directionName(direction),
      number((hint.values[best] ?? 0) - value),
    );
  });
  return [
    t("{0} is best.", directionName(best)),
    ...others,
    hint.caveat ? caveatText(hint.caveat) : "",
  ].join(" ");
}

/** Returns what the Hint button does. */
export function hints(app: App, coach: Coach, autoplay: () => void): () => Promise<void> {
  /** The board that a hint shows, or is on its way, for. */
  let subject: GameState | undefined;
  const clear = (): void => {
    subject = undefined;
    app.screen.board.point({});
    showInStrip();
  };
  app.play.listeners.add(() => {
    const { id, code } = app.play.game.state;
    if (subject && (subject.id !== id || subject.code !== code)) clear();
  });

  const startAutoplay = (): void => {
    clear();
    autoplay();
  };

  const hint = async (): Promise<void> => {
    const state = { ...app.play.game.state };
    if (state.over) return;
    subject = state;
    app.notices.clear("coach");
    try {
      const answer = await askAbout(coach, state, DEPTH, () => subject === state);
      if (!answer?.best) return;
      await app.play.noteHint();
      if (subject !== state) return;
      app.screen.board.point({ hint: answer.best });
      showInStrip(<HintCard hint={answer} autoplay={startAutoplay} />);
      app.notices.announce(spoken(answer, answer.best));
    } catch (error) {
      clear();
      reportCoachFailure(app, error, hint);
    }
  };
  return hint;
}
