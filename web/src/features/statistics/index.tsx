import "./statistics.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Rule } from "../../core/types";
import { duration, number } from "../../i18n/format";
import { sizeName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { Chart } from "../../ui/chart";
import { Figures, Select } from "../../ui/fields";
import { Panel } from "../../ui/panel";
import { TileBadge } from "../../ui/tile-badge";
import { useLoaded } from "../../ui/use-loaded";

type StatisticsNeeds = Needs<"library" | "records" | "current">;

const TILES_SHOWN = 6;

function Report({
  records,
  current,
  headers,
  kind,
}: StatisticsNeeds & { headers: string[]; kind: string }): JSX.Element {
  const statistics = useMemo(
    () => records.statistics(headers, kind.split(" ")[0], kind.split(" ")[1] as Rule),
    [records, headers, kind],
  );
  const { games, goal, reached, scores } = statistics;
  const points = useMemo(() => {
    const inOrder = [...scores].sort(([one], [other]) => one - other);
    return { x: inOrder.map(([when]) => when / 1000), y: inOrder.map(([, score]) => score) };
  }, [scores]);
  const best = (...keys: string[]): string =>
    number(Math.max(...keys.map((key) => current.shelf.bests.get(key) ?? 0)));
  const time = (milliseconds: number): string => (milliseconds > 0 ? duration(milliseconds) : "–");
  const figures: [string, string][] = [
    [t("Games"), number(games)],
    [t("Best"), best(statistics.bestKey, statistics.assistedBestKey)],
    [t("Fastest {0}", goal), time(statistics.bestTime)],
    [t("Mean final score"), statistics.finished > 0 ? number(statistics.meanScore) : "–"],
    [t("Best without help"), best(statistics.bestKey)],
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

function StatisticsPanel(needs: StatisticsNeeds): JSX.Element {
  const [listing] = useLoaded(() => needs.library.list());
  const [headers] = useLoaded(() => needs.library.headers());
  const { state } = needs.current.game;
  const [kind, setKind] = useState(`${state.size} ${state.rule}`);
  const played = [state, ...(listing?.games ?? []).filter(({ counts }) => counts)];
  const kinds = new Map(
    played.map(({ size, rule }) => [
      `${size} ${rule}`,
      `${sizeName(size)}, ${rule === "even" ? t("Even") : t("Standard")}`,
    ]),
  );
  return (
    <Panel title={t("Statistics")}>
      <Select
        label={t("Board")}
        value={kind}
        options={[...kinds].sort()}
        onChange={(value) => setKind(value)}
      />
      {headers && <Report {...needs} headers={headers} kind={kind} />}
      <p class="faint">{t("Imported games, set-up positions and second tries are not counted.")}</p>
    </Panel>
  );
}

export function statistics(needs: StatisticsNeeds): Feature {
  return { panels: { statistics: () => <StatisticsPanel {...needs} /> } };
}
