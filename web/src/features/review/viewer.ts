import { type Adviser, type Review, reviewJob } from "../../coach/adviser";
import type { Game } from "../../core/game";
import type { GameState } from "../../core/types";
import { t, translate } from "../../i18n/translate";
import type { RoutedSeat } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import type { Digest } from "../../store/reviews";

/** Moves a second. */
export const SPEEDS = [1, 3, 8, 30, 200];
const FRAME_MS = 20;

export type Moment = Review["moments"][number];

function digestOf({ lesson, moments }: Review): Digest {
  return {
    lesson: lesson && { pattern: lesson.pattern, text: lesson.text },
    mistakes: moments.map(({ title: _, isEnding: __, ...mistake }) => mistake),
  };
}

/** Steps through a finished or stored game, and has it reviewed when the player asks. */
export class Viewer {
  /** The game as it was opened, at its last move. */
  readonly whole: GameState;
  review: Review | undefined;
  /** While a review is being made. */
  work: { isDownload: boolean; share?: number } | undefined;
  /** Why the last review could not be made. */
  error: unknown;
  speed = SPEEDS[1];
  private playback: ReturnType<typeof setInterval> | undefined;
  private readonly record: string;

  constructor(
    private readonly needs: Needs<"library" | "reviews">,
    readonly game: Game,
    readonly adviser: Adviser,
    private readonly seat: RoutedSeat,
  ) {
    this.whole = game.state;
    this.record = game.text();
  }

  get at(): number {
    return this.game.state.at;
  }

  get isPlaying(): boolean {
    return this.playback !== undefined;
  }

  /** Of the move that comes next on the board that shows. */
  get moment(): Moment | undefined {
    return this.review?.moments.find(({ move }) => move === this.at + 1);
  }

  get slip(): Review["slips"][number] | undefined {
    return this.review?.slips.find(({ move }) => move === this.at + 1);
  }

  seek(move: number): void {
    this.pause();
    this.go(move);
  }

  /** Goes to the board before the next or the previous slip or key moment, if there is one. */
  seekMistake(way: 1 | -1): void {
    const { moments = [], slips = [] } = this.review ?? {};
    const ahead = [...moments, ...slips]
      .map(({ move }) => way * (move - 1 - this.at))
      .filter((gap) => gap > 0);
    if (ahead.length > 0) this.seek(this.at + way * Math.min(...ahead));
  }

  play(speed = this.speed): void {
    this.pause();
    this.speed = speed;
    const moves = Math.ceil((speed * FRAME_MS) / 1000);
    this.playback = setInterval(() => this.go(this.at + moves), (1000 * moves) / speed);
    this.go(this.at === this.whole.at ? 0 : this.at);
  }

  pause(): void {
    clearInterval(this.playback);
    this.playback = undefined;
  }

  async analyse(): Promise<void> {
    if (this.whole.at === 0) return;
    const { library, reviews } = this.needs;
    const work: Viewer["work"] = { isDownload: false };
    [this.work, this.error, this.adviser.failure] = [work, undefined, undefined];
    const isWanted = (): boolean => this.work === work && this.seat.isWanted;
    const show = (isDownload: boolean) => (share: number) => {
      Object.assign(work, { isDownload, share });
      this.seat.redraw();
    };
    this.changed();
    try {
      const kept = (await reviews.get(this.whole)) as Review | undefined;
      const job = reviewJob(
        this.whole,
        this.record,
        { isWanted, progress: show(true) },
        show(false),
      );
      const review = kept ?? (await this.adviser.ask(job));
      if (!review || !isWanted()) return;
      await library.noteReview(this.whole.id);
      if (!kept && !this.adviser.failure) void reviews.put(this.whole, review, digestOf(review));
      this.review = review;
      this.seat.announce(review.lesson ? translate(review.lesson.text) : t("The review is ready."));
    } catch (error) {
      this.error = error;
    }
    if (isWanted()) this.cancel();
  }

  cancel(): void {
    this.work = undefined;
    this.changed();
  }

  end(): void {
    this.pause();
    this.adviser.end();
    this.game.release();
  }

  private go(move: number): void {
    const at = Math.min(Math.max(move, 0), this.whole.at);
    const turn = at === this.at + 1 ? this.game.redo() : null;
    if (!turn) this.game.seek(at);
    if (at === this.whole.at) this.pause();
    this.changed(turn);
  }

  private changed(turn: Parameters<RoutedSeat["redraw"]>[0] = null): void {
    const screen = this.review || this.work ? "review" : "replay";
    this.seat.setPath(`${screen}/${encodeURIComponent(this.whole.id)}/${this.at}`);
    this.seat.redraw(turn);
  }
}
