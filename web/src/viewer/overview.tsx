import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameState } from "../bridge/types";
import type { Findings, Grade, Judged } from "../coach/protocol";
import type { Review } from "../coach/use-review";
import { caveatText } from "../coach/words";
import { Figures } from "../panels/fields";
import { number } from "../text/format";
import { t } from "../text/translate";
import { Chart, type Mark } from "./chart";

/** The moves, by index, that the review marks and steps through: mistakes and key moments. */
export function stopsOf({ moves, findings }: Review): number[] {
  const keys = new Set(findings?.moments.map(({ move }) => move - 1));
  return [...moves.keys()].filter(
    (index) => keys.has(index) || moves[index][0] === "mistake" || moves[index][0] === "blunder",
  );
}

function Totals({ findings, moves }: { findings: Findings; moves: Judged[] }): JSX.Element {
  const [blunders, mistakes] = useMemo(() => {
    const count = (grade: Grade): string => number(moves.filter(([each]) => each === grade).length);
    return [count("blunder"), count("mistake")];
  }, [moves]);
  if (findings.accuracy === null)
    return <p>{t("No move could be graded. Risks that the rules alone prove are still shown.")}</p>;
  const figures: [string, string][] = [
    [t("Blunders"), blunders],
    [t("Mistakes"), mistakes],
    [t("Luck"), { lucky: t("Lucky"), average: t("Average"), unlucky: t("Unlucky") }[findings.luck]],
  ];
  return (
    <>
      <Figures figures={figures} />
      <p class="faint">
        {t(
          "The line is the final score that the coach would expect if it took over. Accuracy judges only your choices; luck is how the new tiles fell.",
        )}
      </p>
    </>
  );
}

interface OverviewProps {
  review: Review;
  stops: number[];
  at: number;
  /** The game at its last move. */
  end: GameState;
  seek(move: number): void;
}

/** The whole game at a glance: the graph of its prospects, and the totals. */
export function Overview({
  review: { moves, findings },
  stops,
  at,
  end,
  seek,
}: OverviewProps): JSX.Element {
  const points = useMemo(() => {
    const x = [...moves.keys()].filter((index) => moves[index][0] !== "ungraded");
    const y = x.map((index) => moves[index][2]);
    const hasEnded = end.over && x[x.length - 1] === end.at - 1;
    return hasEnded ? { x: [...x, end.at], y: [...y, end.score] } : { x, y };
  }, [moves, end]);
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
          end={end.at}
          marks={marks}
          cursor={at}
          onPick={seek}
        />
      )}
      {findings && <Totals findings={findings} moves={moves} />}
      {findings?.caveat && <p class="faint">{caveatText(findings.caveat)}</p>}
    </div>
  );
}
