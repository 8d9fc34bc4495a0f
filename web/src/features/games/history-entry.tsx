import type { JSX } from "preact";
import type { Summary } from "../../core/types";
import { dateAndTime, duration } from "../../i18n/format";
import { sizeName, traitsOf } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { type Action, Actions } from "../../ui/actions";
import { TileBadge } from "../../ui/tile-badge";

export function Entry({ game, actions }: { game: Summary; actions: Action[] }): JSX.Element {
  const facts = [
    sizeName(game.size),
    t("{0} moves", game.at),
    game.time > 0 && duration(game.time),
    ...traitsOf(game),
    !game.over && t("Unfinished"),
  ];
  return (
    <li class="entry">
      <TileBadge value={game.top} />
      <p>
        <strong>{t("{0} points", game.score)}</strong>{" "}
        <span class="faint">{game.updated > 0 && dateAndTime(game.updated)}</span>
      </p>
      <p class="faint">{facts.filter(Boolean).join(" · ")}</p>
      <Actions class="actions" actions={actions} />
    </li>
  );
}
