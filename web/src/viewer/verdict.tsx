import type { JSX } from "preact";
import type { Direction } from "../bridge/types";
import type { Judged, Moment } from "../coach/protocol";
import { gradeName, sentence } from "../coach/words";
import { number } from "../text/format";
import { directionName, t } from "../text/translate";

interface VerdictProps {
  move: number;
  played: Direction;
  judged?: Judged;
  moment?: Moment;
}

function titleOf([grade]: Judged, moment?: Moment): string {
  if (moment?.onset) return t("Where the trouble began");
  return moment && grade === "ungraded" ? t("A needless risk") : gradeName(grade);
}

/** What the coach makes of one move. */
export function Verdict({ move, played, judged, moment }: VerdictProps): JSX.Element {
  const tone = moment?.onset ? "inaccuracy" : judged?.[0];
  return (
    <>
      <h3>
        {t("Move {0}", number(move))}
        {judged && " · "}
        {judged && <span class={`grade ${tone}`}>{titleOf(judged, moment)}</span>}
      </h3>
      <p>
        <span class={moment ? "choice played" : ""}>
          {t("Played: {0}.", directionName(played))}
        </span>{" "}
        {moment && (
          <span class="choice better">{t("Better: {0}.", directionName(moment.better))}</span>
        )}
      </p>
      {moment?.reasons.map((reason) => (
        <p key={reason.pattern}>{sentence(reason)}</p>
      ))}
    </>
  );
}
