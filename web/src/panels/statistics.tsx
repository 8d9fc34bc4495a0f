import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Services } from "../services";
import { duration, number } from "../text/format";
import { sizeName, t } from "../text/translate";
import { Chart } from "../viewer/chart";
import { Figures, Select } from "./fields";
import { Panel } from "./panel";
import { TileBadge } from "./tile-badge";
import { useListing } from "./use-listing";

interface Statistics {
  games: number;
  finished: number;
  meanScore: number;
  goal: number;
  bestTime: number;
  bestAssistedTime: number;
  bestKey: string;
  assistedBestKey: string;
  reached: [tile: number, games: number][];
  scores: [when: number, score: number][];
}

const TILES_SHOWN = 6;

function Report({ app, kind }: Services & { kind: string }): JSX.Element {
  const statistics = useMemo(
    () => app.core.call<Statistics>("statistics", ...kind.split(" ")),
    [app, kind],
  );
  const { games, goal, reached, scores } = statistics;
  const points = useMemo(() => {
    const inOrder = [...scores].sort(([one], [other]) => one - other);
    return { x: inOrder.map(([when]) => when / 1000), y: inOrder.map(([, score]) => score) };
  }, [scores]);
  const best = (key: string): string => number(app.play.shelf.bests.get(key) ?? 0);
  const time = (milliseconds: number): string => (milliseconds > 0 ? duration(milliseconds) : "–");
  const figures: [string, string][] = [
    [t("Games"), number(games)],
    [t("Best"), best(statistics.bestKey)],
    [t("Fastest {0}", goal), time(statistics.bestTime)],
    [t("Mean final score"), statistics.finished > 0 ? number(statistics.meanScore) : "–"],
    [t("Best, assisted"), best(statistics.assistedBestKey)],
    [t("Fastest, assisted"), time(statistics.bestAssistedTime)],
  ];
  return (
    <>
      <Figures figures={figures} />
      {games > 1 && <h3>{t("Score over time")}</h3>}
      {games > 1 && <Chart label={t("Score over time")} points={points} isTime />}
      {games > 0 && <h3>{t("Tiles reached")}</h3>}
      <ul class="reached">
        {reached
          .slice(-TILES_SHOWN)
          .reverse()
          .map(([tile, count]) => (
            <li key={tile}>
              <TileBadge value={tile} />
              <span class="share" style={{ "--share": count / games }} />
              {t("{0}% ({1})", Math.round((100 * count) / games), number(count))}
            </li>
          ))}
      </ul>
    </>
  );
}

export function StatisticsPanel(services: Services): JSX.Element {
  const [listing] = useListing(services.library);
  const { state } = services.app.play.game;
  const [kind, setKind] = useState(`${state.size} ${state.rule}`);
  const played = [state, ...(listing?.games ?? []).filter(({ counts }) => counts)];
  const kinds = new Map(
    played.map(({ size, rule }) => [
      `${size} ${rule}`,
      `${sizeName(size)}, ${rule === "even" ? t("Even") : t("Standard")}`,
    ]),
  );
  return (
    <Panel title={t("Statistics")} dialog={services.dialog} back={services.late.menu}>
      <Select
        label={t("Board")}
        value={kind}
        options={[...kinds].sort()}
        onChange={(value) => setKind(value)}
      />
      {listing && <Report {...services} kind={kind} />}
      <p class="faint">{t("Imported games, set-up positions and second tries are not counted.")}</p>
    </Panel>
  );
}
