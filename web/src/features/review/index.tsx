import "./review.css";
import { Adviser, type Review } from "../../coach/adviser";

import { number } from "../../i18n/format";
import { t, translate } from "../../i18n/translate";
import type { Activity } from "../../shell/activity";
import type { Feature, RoutedSeat } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { letterOf } from "../../ui/input/keys";
import { remarkOn } from "./remark";
import { Trial } from "./trial";
import { TrialView } from "./trial-view";
import { Viewer } from "./viewer";
import { ViewerView } from "./viewer-view";

type ReviewNeeds = Needs<
  "core" | "records" | "library" | "reviews" | "coach" | "router" | "current"
>;

const TOO_FAST_TO_ANIMATE = 30;

function viewing({ router, current }: ReviewNeeds, viewer: Viewer): Activity {
  const { game, whole } = viewer;
  const tryFrom = (at: number): void => router.go(`try/${encodeURIComponent(whole.id)}/${at}`);
  const resume = (): void => {
    router.home();
    void current.open(whole.id);
  };
  const actions: Record<string, (() => void) | undefined> = {
    left: () => viewer.seek(viewer.at - 1),
    right: () => viewer.seek(viewer.at + 1),
    home: () => viewer.seek(0),
    end: () => viewer.seek(whole.at),
    p: () => viewer.seekMistake(-1),
    n: () => viewer.seekMistake(1),
  };
  return {
    scene: () => {
      const { slip, moment, at } = viewer;
      return {
        board: game.state,
        score: game.state.score,
        title: viewer.review || viewer.work ? t("Review") : t("Replay"),
        caption: t("{0} of {1} moves", number(at), number(whole.at)),
        leave: t("Back"),
        marks: {
          arrows: { played: ((moment || slip) && game.state.next) || undefined },
          outlined: moment ? undefined : slip?.finding.cells,
        },
        isStill: viewer.isPlaying && viewer.speed >= TOO_FAST_TO_ANIMATE,
      };
    },
    input: ({ command }) => actions[command]?.(),
    key: (event) => {
      const action =
        event.ctrlKey || event.metaKey || event.altKey ? undefined : actions[letterOf(event)];
      action?.();
      return action !== undefined;
    },
    strip: () => (
      <ViewerView
        viewer={viewer}
        tryFrom={tryFrom}
        resume={resume}
        go={(path) => router.go(path)}
      />
    ),
    pause: () => viewer.pause(),
  };
}

function trying(
  needs: ReviewNeeds,
  trial: Trial,
  review: Review | undefined,
  seat: RoutedSeat,
): Activity {
  const { moments = [], slips = [] } = review ?? {};
  const isHere = ({ move }: { move: number }): boolean => move === trial.at + 1;
  const remark = () => remarkOn(trial, [...moments, ...slips].some(isHere));
  const playOn = (): void => {
    const game = trial.last.game.copy();
    needs.router.home();
    void needs.current
      .replace((previous) => game.branch("retry", previous))
      .then(() => game.release());
  };
  return {
    scene: () => {
      const moment = moments.find(isHere);
      return {
        board: trial.last.game.state,
        score: trial.last.score,
        title: t("Move {0}", number(trial.at + 1)),
        caption: moment ? translate(moment.title) : t("Second try"),
        leave: t("Back"),
        marks: remark().marks,
      };
    },
    input: ({ command }) => {
      if (command === "undo") trial.undo();
      else if (command === "hint") trial.show();
      else if (command !== "redo") trial.move(command);
    },
    tap: (cell) => trial.tap(cell),
    strip: () => {
      const following = moments.some(isHere)
        ? moments.find(({ move }) => move > trial.at + 1)
        : undefined;
      const next = following && (() => trial.begin(following.move - 1));
      return (
        <TrialView trial={trial} remark={remark()} next={next} leave={seat.leave} playOn={playOn} />
      );
    },
  };
}

export function review(needs: ReviewNeeds): Feature {
  /** A trial shares the game, the review and the coach of the viewer that it was opened from. */
  const viewers = new Map<string, Viewer>();

  const view =
    (isReview: boolean) =>
    async ([id, move]: string[], seat: RoutedSeat) => {
      const game = await needs.library.borrow(id);
      if (!game) return undefined;
      const viewer = new Viewer(needs, game, new Adviser(needs.coach), seat);
      viewers.set(id, viewer);
      if (isReview) void viewer.analyse();
      viewer.seek(/^\d+$/.test(move) ? Number(move) : viewer.at);
      const end = (): void => {
        if (viewers.get(id) === viewer) viewers.delete(id);
        viewer.end();
      };
      return { ...viewing(needs, viewer), end };
    };

  const attempt = async ([id, move, line]: string[], seat: RoutedSeat) => {
    const viewer = viewers.get(id);
    const game = viewer?.game.copy() ?? (await needs.library.borrow(id));
    if (!game) return undefined;
    if (viewer) game.seek(viewer.whole.at);
    const kept = viewer
      ? viewer.review
      : ((await needs.reviews.get(game.state)) as Review | undefined);
    const adviser = viewer?.adviser ?? new Adviser(needs.coach);
    let isNoted = false;
    const helped = (): void => {
      if (!isNoted) void needs.library.noteReview(id);
      isNoted = true;
    };
    const trial = new Trial({ ...needs, adviser, helped }, game, seat);
    trial.begin(Number.parseInt(move, 10) || 0, line);
    const end = (): void => {
      trial.end();
      if (!viewer) adviser.end();
    };
    return { ...trying(needs, trial, kept, seat), end };
  };

  return { activities: { "replay/*": view(false), "review/*": view(true), "try/*": attempt } };
}
