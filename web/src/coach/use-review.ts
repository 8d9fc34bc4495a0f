import { useEffect, useState } from "preact/hooks";
import type { Game } from "../bridge/game";
import type { Services } from "../services";
import { causeOf } from "../text/translate";
import type { Findings, Judged } from "./protocol";
import type { Remote } from "./remote";

export interface Review {
  moves: Judged[];
  /** Set when the review is complete. */
  findings?: Findings;
  /** Set while the weights download. */
  download?: number;
  failure?: string;
}

interface KeptReview extends Review {
  subject: string;
}

const STEP_MS = 120;

/** A kept review holds only for the same moves and the same coach. */
function subjectOf({ state: { at, code, score, updated } }: Game): string {
  return JSON.stringify([at, code, score, updated, ASSETS.coach, ASSETS.nets]);
}

async function judge(
  remote: Remote,
  record: string,
  isWanted: () => boolean,
  show: (review: Review) => void,
): Promise<Review> {
  await remote.call("review_begin", record);
  let moves: Judged[] = [];
  while (isWanted()) {
    const step = await remote.call<{ moves: Judged[]; done: boolean }>("review_step", STEP_MS);
    moves = moves.concat(step.moves);
    if (step.done) return { moves, findings: await remote.call<Findings>("review_finish") };
    if (isWanted()) show({ moves });
  }
  return { moves };
}

/** Reviews `game`, which stands at its end, while `attempt` is above 0. A higher one tries again. */
export function useReview(
  { app, coach }: Services,
  game: Game,
  attempt: number,
): Review | undefined {
  const [review, setReview] = useState<Review | undefined>(undefined);

  useEffect(() => {
    setReview(attempt > 0 ? { moves: [] } : undefined);
    if (attempt === 0) return undefined;
    let wanted = true;
    const isWanted = (): boolean => wanted;
    const { id, size } = game.state;
    const record = game.text();
    const subject = subjectOf(game);
    const { database } = app.play.shelf;

    const find = async (): Promise<Review | undefined> => {
      const kept = await database().then(
        (open) => open.get("reviews", id),
        () => undefined,
      );
      if ((kept as KeptReview | undefined)?.subject === subject) return kept as KeptReview;
      const fresh = await coach.ask({
        size,
        isWanted,
        progress: (download) => setReview({ moves: [], download }),
        work: (remote) => judge(remote, record, isWanted, setReview),
      });
      // A review can be made again, so a failure to keep it needs no word.
      if (fresh)
        database()
          .then((open) => open.put("reviews", { ...fresh, subject }, id))
          .catch(() => {});
      return fresh;
    };
    find().then(
      (found) => wanted && setReview(found),
      (error: unknown) => wanted && setReview({ moves: [], failure: causeOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [app, coach, game, attempt]);

  return review;
}
