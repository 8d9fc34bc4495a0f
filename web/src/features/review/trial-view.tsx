import type { JSX } from "preact";
import { causeOf, t } from "../../i18n/translate";
import { Actions } from "../../ui/actions";
import { AllWays, Caveat, Details, Explanation, Ways } from "../../ui/advice";
import { Select } from "../../ui/fields";
import { Progress } from "../../ui/strip";
import type { Remark } from "./remark";
import type { Trial } from "./trial";

interface TrialProps {
  trial: Trial;
  remark: Remark;
  /** Goes to the next key moment, where there is one. */
  next?(): void;
  leave(): void;
  playOn(): void;
}

function Card({ trial, remark }: Pick<TrialProps, "trial" | "remark">): JSX.Element {
  const { lead, finding, tone = "" } = remark;
  if (trial.error) {
    return (
      <p class="card bad spread" role="alert">
        {t("The coach is not available: {0}.", causeOf(trial.error))}
        <button type="button" onClick={() => trial.think()}>
          {t("Retry")}
        </button>
      </p>
    );
  }
  return (
    <div class={`card verdict ${tone}`} aria-live="polite">
      {lead ? (
        <strong>{lead}</strong>
      ) : (
        <Progress label={t("Getting the coach ready…")} share={trial.download} />
      )}
      {finding && <Explanation finding={finding} />}
    </div>
  );
}

function Explore({ trial }: { trial: Trial }): JSX.Element {
  const { newTiles, last } = trial;
  const { columns, code } = last.game.state;
  const options = newTiles.map(({ code: each, cell, value }): [string, string] => [
    each,
    t("{0} at row {1}, column {2}", value, Math.floor(cell / columns) + 1, (cell % columns) + 1),
  ]);
  const choose = (wanted: string): void =>
    trial.choose(newTiles[options.findIndex(([each]) => each === wanted)]);
  return (
    <Details label={t("Explore")} onOpen={() => trial.think()}>
      {options.length > 0 && (
        <>
          <div class="spread">
            <Select label={t("New tile")} value={code} options={options} onChange={choose} />
            <button type="button" onClick={() => trial.reroll()}>
              {t("Reroll")}
            </button>
          </div>
          <p class="faint">
            {t("Or tap a free cell to put the new tile there, and again for a 4.")}
          </p>
        </>
      )}
      {last.advice ? (
        <AllWays advice={last.advice} />
      ) : (
        !trial.error && <Progress label={t("Getting the coach ready…")} share={trial.download} />
      )}
      <Caveat caveat={last.advice?.caveat ?? null} />
    </Details>
  );
}

export function TrialView({ trial, remark, next, leave, playOn }: TrialProps): JSX.Element {
  const { last, before } = trial;
  const { isSettled, ways, finding } = remark;
  const { over } = last.game.state;
  // After a wrong answer, the question is still about the board before it.
  const showMe = (): void => {
    if (before && !isSettled) trial.undo();
    trial.show();
  };
  return (
    <>
      <div class="buttons trial-buttons">
        <button type="button" aria-disabled={!before} onClick={() => trial.undo()}>
          {t("Undo")}
        </button>
        <button
          type="button"
          class={isSettled ? "" : "strong"}
          aria-disabled={last.isShown}
          onClick={showMe}
        >
          {t("Show me")}
        </button>
        <button type="button" class={isSettled ? "strong" : ""} onClick={next ?? leave}>
          {next ? t("Next moment") : t("To the review")}
        </button>
      </div>
      <Card trial={trial} remark={remark} />
      {ways && <Ways ways={ways} cells={finding?.cells} />}
      <Explore key={trial.at} trial={trial} />
      <Actions class="buttons" actions={[[t("Play on from here"), !over && playOn]]} />
    </>
  );
}
