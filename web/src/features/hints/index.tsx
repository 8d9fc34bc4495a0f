import type { Answer, CoachExports, GameState } from "../../core/types";
import { directionName } from "../../i18n/names";
import { causeOf, t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { Progress } from "../../ui/strip";

const DEPTH = 4;
const THINKING_MS = 40;

export function hints(needs: Needs<"current" | "coach" | "playing" | "notices">): Feature {
  const { current, coach, playing, notices } = needs;
  /** The board that a hint shows, or is on its way, for. */
  let subject: GameState | undefined;
  let hint: Answer<CoachExports["hint"]> | undefined;
  let download: number | undefined;
  const show = (state?: GameState, answer?: typeof hint, share?: number): void => {
    [subject, hint, download] = [state, answer, share];
    playing.seat.redraw();
  };
  current.listeners.add(() => {
    const { id, code } = current.game.state;
    if (subject && (subject.id !== id || subject.code !== code)) show();
  });

  const ask = async (): Promise<void> => {
    const state = { ...current.game.state };
    if (state.over) return;
    show(state);
    notices.clear("coach");
    try {
      const answer = await coach.ask({
        size: state.size,
        isWanted: () => subject === state,
        progress: (share) => show(state, undefined, share),
        work: (api, engine) => api.hint(engine, state.code, state.rule, DEPTH, THINKING_MS),
      });
      if (!answer?.best) return;
      await current.noteHint();
      if (subject !== state) return;
      show(state, answer);
      playing.seat.announce(t("{0} is best.", directionName(answer.best)));
    } catch (error) {
      show();
      const text = t("The coach is not available: {0}.", causeOf(error));
      notices.show({ topic: "coach", text, action: [t("Retry"), ask], lasting: true });
    }
  };
  playing.add({
    input: ({ command }) => command === "hint" && Boolean(ask()),
    marks: () => (hint?.best ? { arrows: { hint: hint.best } } : undefined),
    strip: () =>
      hint?.best ? (
        <p class="card good">{t("{0} is best.", directionName(hint.best))}</p>
      ) : (
        subject && <Progress label={t("Getting the coach ready…")} share={download} />
      ),
  });
  return {};
}
