import { useEffect, useState } from "preact/hooks";
import { DIRECTIONS, type GameState } from "../bridge/types";
import type { Coach } from "../coach/coach";
import type { Moment } from "../coach/protocol";
import type { Review } from "../coach/use-review";

/** Scrubbing past a move should not set the coach to work on it. */
const LINGER_MS = 60;

/** The coach's account of the move about to be played, if another was clearly better. */
export function useMoment(
  coach: Coach,
  review: Review | undefined,
  state: GameState,
): Moment | undefined {
  const [explained, setExplained] = useState<Moment | undefined>(undefined);
  const { at, code, size, rule, next } = state;
  const key = review?.findings?.moments.find(({ move }) => move === at + 1);
  const grade = review?.findings && review.moves[at]?.[0];
  // A good move is within the engine's own error of the best, and gets no red arrow.
  const needsAsking =
    !key && (grade === "inaccuracy" || grade === "mistake" || grade === "blunder");

  useEffect(() => {
    if (!needsAsking || !next) return undefined;
    let wanted = true;
    const timer = setTimeout(() => {
      coach
        .ask({
          size,
          isWanted: () => wanted,
          work: (remote) => remote.call<Moment>("explain", DIRECTIONS.indexOf(next), code, rule),
        })
        // The grade still shows, as it does offline with a review that was kept.
        .then(
          (moment) => moment && setExplained({ ...moment, move: at + 1 }),
          () => {},
        );
    }, LINGER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [coach, needsAsking, at, code, size, rule, next]);

  return key ?? (needsAsking && explained?.move === at + 1 ? explained : undefined);
}
