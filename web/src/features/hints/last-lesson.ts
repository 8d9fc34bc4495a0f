import { type Review, reviewJob } from "../../coach/adviser";
import { Coach } from "../../coach/coach";
import type { Needs } from "../../shell/services";

export interface LessonNeeds extends Needs<"current" | "library" | "reviews" | "settings"> {
  redraw(): void;
}

/** The lesson of a game that has just ended. It comes from the rules alone, and needs no weights. */
export class LastLesson {
  lesson: Review["lesson"] = null;
  /** Whether Warn me is on offer, which it is after one lost game. */
  offersCoach = false;
  private subject = "";

  constructor(
    private readonly needs: LessonNeeds,
    private readonly byRules: Pick<Coach, "ask" | "stop"> = new Coach(false),
  ) {}

  /** Call whenever the game may have changed. */
  follow(): void {
    const { id, code, over, at } = this.needs.current.game.state;
    const subject = over && at > 0 ? `${id} ${code}` : "";
    if (subject === this.subject) return;
    this.subject = subject;
    this.lesson = null;
    this.offersCoach = false;
    // Nobody asked for it, so a failure needs no word.
    if (subject) this.find(subject).catch(() => {});
    else this.needs.redraw();
  }

  /** A full review knows better. */
  replace(id: string, lesson: Review["lesson"]): void {
    if (!this.subject.startsWith(`${id} `)) return;
    this.lesson = lesson;
    this.needs.redraw();
  }

  private async find(subject: string): Promise<void> {
    const { current, library, reviews, settings, redraw } = this.needs;
    const { state } = current.game;
    const isWanted = (): boolean => this.subject === subject;
    let review = (await reviews.get(state)) as Review | undefined;
    const game = review ? undefined : await library.borrow(state.id);
    if (game) {
      const job = reviewJob(state, game.text(), { isWanted });
      game.release();
      review = await this.byRules.ask(job).finally(() => this.byRules.stop());
    }
    if (!isWanted()) return;
    this.lesson ??= review?.lesson ?? null;
    const { coach, coachOffer, help } = settings.values;
    const isLost = Math.max(...state.cells) < state.goal;
    this.offersCoach = isLost && coach === "off" && coachOffer === "due" && help === "shown";
    if (this.offersCoach) settings.set("coachOffer", "made");
    redraw();
  }
}
