import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game } from "../bridge/game";
import { tryAgain } from "../coach/retry";
import { useReview } from "../coach/use-review";
import { borrowGame } from "../panels/borrow";
import { Heading } from "../panels/panel";
import type { Services } from "../services";
import { number } from "../text/format";
import { t } from "../text/translate";
import { Overview, stopsOf } from "./overview";
import { ReviewBar } from "./review-bar";
import { Transport } from "./transport";
import { useMoment } from "./use-moment";
import { usePlayback } from "./use-playback";
import { Verdict } from "./verdict";

interface Opening {
  review?: boolean;
  /** How many moves in to open; by default at the end, or at the first key moment. */
  at?: number;
  back?: () => void;
}

interface ViewerProps {
  services: Services;
  /** The game as it was saved, and a copy that moves through it. */
  game: Game;
  cursor: Game;
  opening: Opening;
}

function Viewer({ services, game, cursor, opening }: ViewerProps): JSX.Element {
  const { app, coach, dialog, library } = services;
  const { id, at: length, over } = game.state;
  const playback = usePlayback(app, cursor, length);
  const { state, board, isPlaying } = playback;
  const [attempt, setAttempt] = useState(opening.review ? 1 : 0);
  const review = useReview(services, game, attempt);
  const findings = review?.findings;
  const accuracy =
    typeof findings?.accuracy === "number" && t("Accuracy {0}%", findings.accuracy.toFixed(1));
  const moment = useMoment(coach, isPlaying ? undefined : review, state);
  const stops = useMemo(() => (review ? stopsOf(review) : []), [review]);
  const hasWandered = useRef(opening.at !== undefined);
  const seek = (move: number): void => {
    hasWandered.current = true;
    playback.seek(move);
  };

  useLayoutEffect(
    () => board.current?.point(moment ? { played: moment.played, better: moment.better } : {}),
    [board, moment],
  );
  useEffect(() => {
    if (!findings) return;
    if (findings.moments.length > 0 && !hasWandered.current && !isPlaying)
      playback.seek(findings.moments[0].move - 1);
    if (accuracy) app.notices.announce(accuracy);
    if (!over && !game.state.assisted) void library.noteCoach(id);
  }, [findings]);
  useEffect(
    () => () => {
      game.release();
      cursor.release();
    },
    [game, cursor],
  );

  const retry = (): void => {
    const from = cursor.copy();
    const backToReview = (): void =>
      void openViewer(services, id, { ...opening, review: true, at: state.at });
    dialog.close();
    void tryAgain(app, coach, from, backToReview).finally(() => from.release());
  };
  const resume = (): void => {
    dialog.close();
    void app.play.open(id);
  };
  const next = state.at < length ? state.next : null;
  const startReview = (): void => {
    hasWandered.current = false;
    setAttempt(attempt + 1);
  };

  return (
    <div class="viewer">
      <Heading
        title={accuracy || (review ? t("Review") : t("Replay"))}
        dialog={dialog}
        back={opening.back}
      />
      <div class="board" ref={playback.holder} />
      <Transport {...playback} at={state.at} length={length} seek={seek} />
      <div class="account">
        {review && (
          <ReviewBar
            review={review}
            stops={stops}
            at={state.at}
            length={length}
            seek={seek}
            retry={startReview}
            cancel={() => setAttempt(0)}
          />
        )}
        <div
          class={review ? "verdict tall" : "verdict"}
          aria-live={isPlaying ? "off" : "polite"}
          aria-atomic="true"
        >
          {next ? (
            <Verdict
              move={state.at + 1}
              played={next}
              judged={review?.moves[state.at]}
              moment={moment}
            />
          ) : (
            <h3>{over ? t("Game over") : t("The last move so far")}</h3>
          )}
          {!moment && (
            <p class="faint">
              {t(
                "Score {0} after {1} of {2} moves",
                number(state.score),
                number(state.at),
                number(length),
              )}
            </p>
          )}
        </div>
        <div class="buttons">
          {!review && (
            <button type="button" class="strong" onClick={startReview}>
              {t("Review")}
            </button>
          )}
          {(next || !over) && (
            <button type="button" class={review ? "strong" : ""} onClick={next ? retry : resume}>
              {next ? t("Try again from here") : t("Resume")}
            </button>
          )}
        </div>
        {review && (
          <Overview review={review} stops={stops} at={state.at} end={game.state} seek={seek} />
        )}
      </div>
    </div>
  );
}

/** Opens a game in the replay viewer, which is also where it is reviewed. */
export async function openViewer(services: Services, id: string, opening: Opening): Promise<void> {
  const game = await borrowGame(services, id);
  if (!game) return;
  const cursor = game.copy();
  cursor.seek(opening.at ?? game.state.at);
  services.dialog.show(
    <Viewer services={services} game={game} cursor={cursor} opening={opening} />,
    "wide",
  );
}
