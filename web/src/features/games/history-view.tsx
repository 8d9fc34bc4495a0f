import type { JSX } from "preact";
import type { Summary } from "../../core/types";
import { sizeName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { Select } from "../../ui/fields";

const FILTERS = {
  all: () => true,
  open: (game) => !game.over,
  over: (game) => game.over,
  plain: (game) => game.counts && !game.assisted,
  assisted: (game) => game.assisted,
  daily: (game) => game.origin === "daily",
  imported: (game) => game.origin === "imported",
} satisfies Record<string, (game: Summary) => boolean>;

/** Which games the list shows, in what order, and how many of them. */
export interface View {
  order: "updated" | "score" | "top" | "at" | "time";
  filter: keyof typeof FILTERS;
  size: string;
  count: number;
}

export function gamesIn({ filter, size, order }: View, games: Summary[]): Summary[] {
  return games
    .filter((game) => FILTERS[filter](game) && (size === "" || game.size === size))
    .sort((one, other) => other[order] - one[order] || other.updated - one.updated);
}

export function ViewControls({
  view,
  sizes,
  onChange,
}: {
  view: View;
  sizes: string[];
  onChange(change: Partial<View>): void;
}): JSX.Element {
  const orders: [View["order"], string][] = [
    ["updated", t("Date")],
    ["score", t("Score")],
    ["top", t("Top tile")],
    ["at", t("Moves")],
    ["time", t("Time")],
  ];
  const filters: [View["filter"], string][] = [
    ["all", t("All")],
    ["open", t("Unfinished")],
    ["over", t("Finished")],
    ["plain", t("Unassisted")],
    ["assisted", t("Assisted")],
    ["daily", t("Daily game")],
    ["imported", t("Imported")],
  ];
  const sizeOptions = sizes.map((size): [string, string] => [size, sizeName(size)]);
  return (
    <div class="filters">
      <Select
        label={t("Sort by")}
        value={view.order}
        options={orders}
        onChange={(order) => onChange({ order })}
      />
      <Select
        label={t("Show")}
        value={view.filter}
        options={filters}
        onChange={(filter) => onChange({ filter })}
      />
      <Select
        label={t("Size")}
        value={view.size}
        options={[["", t("All")], ...sizeOptions]}
        onChange={(size) => onChange({ size })}
      />
    </div>
  );
}
