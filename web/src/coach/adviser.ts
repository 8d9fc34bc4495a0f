import type { Answer, CoachExports, GameState } from "../core/types";
import { Coach, type Job } from "./coach";

export type Advice = Answer<CoachExports["advise"]>;
export type Way = Advice["moves"][number];
export type Finding = NonNullable<Advice["purpose"]>;
export type Review = Answer<CoachExports["review_finish"]>;

/** Whoever waits for an answer. */
export type Asker = Pick<Job<unknown>, "isWanted" | "progress">;

const STEP_MS = 50;

export function adviceJob(
  { size, code, rule }: Pick<GameState, "size" | "code" | "rule">,
  asker: Asker,
): Job<Advice> {
  return { ...asker, size, work: (api, engine) => api.advise(engine, code, rule) };
}

/** `advanced` hears the share of the review that is done. */
export function reviewJob(
  { size }: Pick<GameState, "size">,
  record: string,
  asker: Asker,
  advanced?: (share: number) => void,
): Job<Review | undefined> {
  const work: Job<Review | undefined>["work"] = async (api, engine) => {
    const review = await api.review_begin(engine, record);
    try {
      while (asker.isWanted()) {
        const { done, progress } = await api.review_step(review, STEP_MS);
        if (done) return await api.review_finish(review);
        if (asker.isWanted()) advanced?.(progress);
      }
      return undefined;
    } finally {
      await api.review_release(review);
    }
  };
  return { ...asker, size, work };
}

/** The coach, which goes on by the rules alone once its weights have failed to come. */
export class Adviser {
  /** Why the coach has no weights. Clear it to try for them again. */
  failure: unknown;

  constructor(
    private readonly coach: Pick<Coach, "ask">,
    private readonly byRules: Pick<Coach, "ask" | "stop"> = new Coach(false),
  ) {}

  async ask<T>(job: Job<T>): Promise<T | undefined> {
    try {
      if (!this.failure) return await this.coach.ask(job);
    } catch (error) {
      this.failure = error;
    }
    return this.byRules.ask(job).catch((error: unknown) => {
      this.failure = undefined;
      throw error;
    });
  }

  end(): void {
    this.byRules.stop();
  }
}
