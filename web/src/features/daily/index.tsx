import type { JSX } from "preact";
import { number, today } from "../../i18n/format";
import { t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import type { DailyResult } from "../../store/daily-results";
import { Offer } from "../../ui/actions";
import { describeResult, resultToShare } from "../../ui/daily-text";
import { Figures } from "../../ui/fields";
import { shareText } from "../../ui/handover";
import { Panel } from "../../ui/panel";
import { useLoaded } from "../../ui/use-loaded";
import { type DailyNeeds, dailyGame } from "./daily-game";

type PanelNeeds = DailyNeeds & Needs<"router" | "notices">;

const EARLIER_SHOWN = 3;

/** A daily game stands straight in front of the ordinary one, whichever screens led to it. */
function play({ router }: PanelNeeds, date: string): void {
  router.keep(router.trail[0].path === "" ? 1 : 0, `daily/${date}`);
}

function DailyPanel(needs: PanelNeeds): JSX.Element {
  const { daily, notices, router } = needs;
  // The panel may stay open past midnight, and goes on speaking of the day that it was opened on.
  const [loaded] = useLoaded(async () => ({ date: today(), ...(await daily.standing(today())) }));
  const { date = today(), results = [], streak = 0 } = loaded ?? {};
  const result = results.find((each) => each.date === date);
  const earlier = results
    .filter((each) => each.date < date)
    .sort((one, other) => other.date.localeCompare(one.date))
    .slice(0, EARLIER_SHOWN);
  const share = (shared: DailyResult): Promise<void> =>
    shareText(notices, { text: resultToShare(shared, streak) });
  const label = !result
    ? t("Play today's game")
    : result.over
      ? t("Practise it again")
      : t("Continue");
  return (
    <Panel title={t("Daily game")}>
      <p>{t("Everyone gets the same tiles today. Your first attempt counts.")}</p>
      <Figures
        figures={[
          [t("Streak"), loaded ? number(streak) : "–"],
          [t("Today's score"), result ? number(result.score) : "–"],
          [t("Top tile"), result ? String(result.top) : "–"],
        ]}
      />
      <div class="buttons">
        <button type="button" class="strong" onClick={() => play(needs, result ? date : today())}>
          {label}
        </button>
        {result && (
          <button type="button" onClick={() => share(result)}>
            {t("Share my result")}
          </button>
        )}
      </div>
      <Offer
        icon="bulb"
        label={t("Today's puzzle")}
        about={t("One board, and one right move")}
        onClick={() => router.go("puzzle/daily")}
      />
      {earlier.length > 0 && <h3>{t("Earlier days")}</h3>}
      {earlier.map((each) => (
        <Offer
          key={each.date}
          icon={each.over ? "share" : "play"}
          label={each.over ? t("Share {0}", each.date) : t("Finish {0}", each.date)}
          about={describeResult(each)}
          onClick={() => (each.over ? share(each) : play(needs, each.date))}
        />
      ))}
    </Panel>
  );
}

export function daily(needs: PanelNeeds): Feature {
  const { current, playing, router } = needs;
  // Leaving the daily game brings back the game that it stood in front of.
  router.listeners.add(() => {
    if (!router.trail.some(({ path }) => path.startsWith("daily/"))) void current.leaveDaily();
  });
  playing.add({
    strip: () => {
      const date = current.game.state.daily;
      return (
        date !== "" &&
        date < today() && (
          <div class="spread">
            <p>{t("This is the daily game of {0}.", date)}</p>
            <button type="button" onClick={() => play(needs, today())}>
              {t("Play today's game")}
            </button>
          </div>
        )
      );
    },
  });
  return {
    panels: { daily: () => <DailyPanel {...needs} /> },
    activities: { "daily/*": (args, seat) => dailyGame(needs, args, seat) },
  };
}
