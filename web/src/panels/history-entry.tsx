import type { JSX } from "preact";
import type { Summary } from "../bridge/types";
import { dateAndTime, duration, number } from "../text/format";
import { sizeName, t, traitsOf } from "../text/translate";
import { type Action, Actions } from "./actions";
import { TileBadge } from "./tile-badge";

export function Entry({ game, actions }: { game: Summary; actions: Action[] }): JSX.Element {
  const facts = [
    sizeName(game.size),
    t("{0} moves", number(game.at)),
    game.time > 0 && duration(game.time),
    ...traitsOf(game),
    !game.over && t("Unfinished"),
  ];
  return (
    <li class="entry">
      <TileBadge value={game.top} />
      <p>
        <strong>{t("{0} points", number(game.score))}</strong>{" "}
        <span class="faint">{game.updated > 0 && dateAndTime(game.updated)}</span>
      </p>
      <p class="faint">{facts.filter(Boolean).join(" · ")}</p>
      <Actions class="actions" actions={actions} />
    </li>
  );
}
