import type { JSX } from "preact";
import { sizeName } from "../../i18n/names";
import { t } from "../../i18n/translate";
import { Select } from "../../ui/fields";
import type { View } from "./game-list";

interface FiltersProps {
  view: View;
  sizes: string[];
  hasNew: boolean;
  hasDeleted: boolean;
  onChange(change: Partial<View>): void;
}

export function Filters({ view, sizes, hasNew, hasDeleted, onChange }: FiltersProps): JSX.Element {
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
  if (hasNew) filters.push(["new", t("Just imported")]);
  if (hasDeleted || view.filter === "deleted") filters.push(["deleted", t("Deleted")]);
  const sizeOptions = sizes.map((size): [string, string] => [size, sizeName(size)]);
  return (
    <div class="filters">
      <Select
        label={t("Show")}
        value={view.filter}
        options={filters}
        onChange={(filter) => onChange({ filter })}
      />
      <Select
        label={t("Sort by")}
        value={view.order}
        options={orders}
        onChange={(order) => onChange({ order })}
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
