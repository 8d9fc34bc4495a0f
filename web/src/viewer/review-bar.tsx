import type { JSX } from "preact";
import type { Findings } from "../coach/protocol";
import { Download } from "../coach/strip";
import type { Review } from "../coach/use-review";
import { IconButton } from "../panels/icon";
import { number } from "../text/format";
import { t } from "../text/translate";
import { useSeekKeys } from "./use-keys";

interface ReviewBarProps {
  review: Review;
  stops: number[];
  at: number;
  length: number;
  seek(move: number): void;
  retry(): void;
  cancel(): void;
}

function Moments({
  findings,
  stops,
  at,
  seek,
}: Pick<ReviewBarProps, "stops" | "at" | "seek"> & { findings: Findings }): JSX.Element {
  const earlier = stops.filter((stop) => stop < at).pop() ?? stops[stops.length - 1];
  const later = stops.find((stop) => stop > at) ?? stops[0];
  useSeekKeys({ p: earlier, n: later }, seek);
  return (
    <div class="moments">
      <IconButton
        label={t("Previous mistake")}
        shortcut="P"
        path="M12 6l-6 6 6 6M18 6l-6 6 6 6"
        onClick={() => seek(earlier)}
      />
      {findings.moments.map(({ move }) => (
        <button
          key={move}
          type="button"
          class={move === at + 1 ? "strong" : ""}
          aria-current={move === at + 1}
          aria-label={t("Key moment: move {0}", number(move))}
          onClick={() => seek(move - 1)}
        >
          {number(move)}
        </button>
      ))}
      <IconButton
        label={t("Next mistake")}
        shortcut="N"
        path="M12 6l6 6-6 6M6 6l6 6-6 6"
        onClick={() => seek(later)}
      />
    </div>
  );
}

/** While a review runs, its progress; then the way from one key moment or mistake to the next. */
export function ReviewBar({
  review,
  stops,
  at,
  length,
  seek,
  retry,
  cancel,
}: ReviewBarProps): JSX.Element {
  const { findings, failure, download, moves } = review;
  if (failure) {
    return (
      <div class="spread" role="alert">
        <p>{t("The coach is not available: {0}.", failure)}</p>
        <button type="button" onClick={retry}>
          {t("Retry")}
        </button>
      </div>
    );
  }
  if (!findings) {
    return (
      <div class="spread">
        {download !== undefined ? (
          <Download share={download} />
        ) : (
          <label class="download">
            {t("Reviewing…")}
            <progress value={moves.length} max={length} />
          </label>
        )}
        <button type="button" onClick={cancel}>
          {t("Cancel")}
        </button>
      </div>
    );
  }
  if (stops.length === 0)
    return (
      <p>
        {findings.accuracy === null
          ? t("No needless risk was found.")
          : t("The coach found no mistakes.")}
      </p>
    );
  return <Moments findings={findings} stops={stops} at={at} seek={seek} />;
}
