import type { JSX } from "preact";
import { Game } from "../bridge/game";
import type { Summary } from "../bridge/types";
import type { Services } from "../services";
import { number, today } from "../text/format";
import { t } from "../text/translate";
import { Figures } from "./fields";
import { addressOf, shareText } from "./handover";
import { Panel } from "./panel";
import { useListing } from "./use-listing";

interface Daily {
  attempt: Summary | null;
  streak: number;
}

/** A few lines to paste in a chat, for today's game. The games must have just been listed. */
export function dailyResult({ app }: Services, id?: string): string | undefined {
  const { attempt, streak } = app.core.call<Daily>("daily", today());
  if (!attempt || (id !== undefined && attempt.id !== id)) return undefined;
  const result = t(
    "{0} points, top tile {1}, {2} moves",
    number(attempt.score),
    attempt.top,
    number(attempt.at),
  );
  return [
    `${t("2048 daily game")} ${today()}`,
    attempt.assisted ? `${result} (${t("Assisted")})` : result,
    `${t("Streak")} ${streak}`,
    addressOf(""),
  ].join("\n");
}

function Today(services: Services): JSX.Element {
  const { app, dialog } = services;
  const { attempt, streak } = app.core.call<Daily>("daily", today());
  const play = (): void => {
    dialog.close();
    if (attempt && !attempt.over) void app.play.open(attempt.id);
    else
      void app.play.replace((previous) =>
        Game.begin(app.core, "daily", previous, attempt ? 0 : 1, today()),
      );
  };
  const figures: [string, string][] = [
    [t("Streak"), String(streak)],
    [t("Today's score"), attempt ? number(attempt.score) : "–"],
    [t("Top tile"), attempt ? String(attempt.top) : "–"],
  ];
  return (
    <>
      <Figures figures={figures} />
      <div class="buttons">
        <button type="button" class="strong" onClick={play}>
          {!attempt
            ? t("Play today's game")
            : attempt.over
              ? t("Practise it again")
              : t("Continue")}
        </button>
        {attempt && attempt.moves > 0 && (
          <button type="button" onClick={() => shareText(app, { text: dailyResult(services) })}>
            {t("Share my result")}
          </button>
        )}
      </div>
    </>
  );
}

export function DailyPanel(services: Services): JSX.Element {
  const [listing] = useListing(services.library);
  return (
    <Panel title={t("Daily game")} dialog={services.dialog} back={services.late.menu}>
      <p>{t("Everyone gets the same tiles today. Your first attempt counts.")}</p>
      {listing && <Today {...services} />}
    </Panel>
  );
}
