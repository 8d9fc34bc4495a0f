import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Findings, Grade } from "../coach/protocol";
import type { Review } from "../coach/use-review";
import { caveatText, gradeName } from "../coach/words";
import { Figures } from "../panels/fields";
import { number } from "../text/format";
import { t } from "../text/translate";
import { Chart, type Mark } from "./chart";

const ERRORS: Grade[] = ["blunder", "mistake", "inaccuracy"];

/** The moves, by index, that the review marks and steps through: mistakes and key moments. */
export function stopsOf({ moves, findings }: Review): number[] {
  const keys = new Set(findings?.moments.map(({ move }) => move - 1));
  return [...moves.keys()].filter(
    (index) => keys.has(index) || moves[index][0] === "mistake" || moves[index][0] === "blunder",
  );
}

function signed(points: number): string {
  return `${points > 0 ? "+" : points < 0 ? "−" : ""}${number(Math.abs(points))}`;
}

function Totals({ findings, counts }: { findings: Findings; counts: string }): JSX.Element {
  const { accuracy, pointsLost, luck } = findings;
  if (accuracy === null)
    return <p>{t("No move could be graded. Risks that the rules alone prove are still shown.")}</p>;
  const figures: [string, string][] = [
    [t("Accuracy"), `${accuracy.toFixed(1)}%`],
    [t("Your choices"), signed(-pointsLost)],
    [t("Luck"), signed(luck)],
  ];
  return (
    <>
      <Figures figures={figures} />
      <p>{counts}</p>
      <p class="faint">
        {t(
          "The line is the final score that the coach would expect if it took over. Choices and luck show how many points each moved it.",
        )}
      </p>
    </>
  );
}

interface OverviewProps {
  review: Review;
  stops: number[];
  at: number;
  length: number;
  seek(move: number): void;
}

/** The whole game at a glance: the graph of its prospects, and the totals. */
export function Overview({
  review: { moves, findings },
  stops,
  at,
  length,
  seek,
}: OverviewProps): JSX.Element {
  const [points, counts] = useMemo(() => {
    const graded = [...moves.keys()].filter((index) => moves[index][0] !== "ungraded");
    const tally = ERRORS.map(
      (grade) => `${gradeName(grade)} ${number(moves.filter(([each]) => each === grade).length)}`,
    );
    return [{ x: graded, y: graded.map((index) => moves[index][2]) }, tally.join(" · ")];
  }, [moves]);
  const marks = useMemo(
    () =>
      stops.map(
        (x): Mark => ({
          x,
          y: moves[x][2],
          colour: moves[x][0] === "blunder" ? "--bad" : "--doubtful",
        }),
      ),
    [moves, stops],
  );
  return (
    <div class="overview">
      {points.x.length > 1 && (
        <Chart
          label={t("The expected final score, move by move")}
          points={points}
          end={length}
          marks={marks}
          cursor={at}
          onPick={seek}
        />
      )}
      {findings && <Totals findings={findings} counts={counts} />}
      {findings?.caveat && <p class="faint">{caveatText(findings.caveat)}</p>}
    </div>
  );
}
