import type { App } from "../app/app";
import type { Change } from "../app/play";
import type { Game } from "../bridge/game";
import type { Message } from "../bridge/module";
import { DIRECTIONS } from "../bridge/types";
import { directionName, t } from "../text/translate";
import { reportCoachFailure } from "./ask";
import type { Coach } from "./coach";
import { showInStrip } from "./strip";
import { sentence } from "./words";

/** Starts a new line from where `original` stands, and judges each new choice made on that board. */
export async function tryAgain(
  app: App,
  coach: Coach,
  original: Game,
  backToReview: () => void,
): Promise<void> {
  const { at, code, size, rule, next: first } = original.state;
  await app.play.replace((previous) => original.branch("retry", previous));
  app.notices.clear("put-aside");
  app.screen.board.focus();
  if (!first) return;
  const { id } = app.play.game.state;

  const say = (text: string): void => {
    showInStrip(
      <div class="spread">
        <p>{text}</p>
        <button type="button" onClick={backToReview}>
          {t("To the review")}
        </button>
      </div>,
    );
    app.notices.announce(text);
  };
  const invite = (): void =>
    say(t("You played {0} here. Can you find a better move?", directionName(first)));

  const follow = async (change: Change): Promise<void> => {
    const { state } = app.play.game;
    if (state.id !== id) {
      app.play.listeners.delete(follow);
      showInStrip();
    } else if (change.kind === "undo" && state.code === code) {
      invite();
    } else if (change.kind === "move" && state.at === at + 1) {
      const choices = [first, change.turn.direction].map((direction) =>
        DIRECTIONS.indexOf(direction),
      );
      try {
        const verdict = await coach.ask({
          size,
          isWanted: () => app.play.game.state.id === id && app.play.game.state.at > at,
          work: (remote) => remote.call<Message>("compare", ...choices, code, rule),
        });
        if (verdict) say(sentence(verdict));
      } catch (error) {
        reportCoachFailure(app, error, () => follow(change));
      }
    } else if (change.kind === "undo" && state.at < at) {
      // Another move from an earlier board would make this another position.
      app.play.listeners.delete(follow);
      showInStrip();
    }
  };
  app.play.listeners.add(follow);
  invite();
}
