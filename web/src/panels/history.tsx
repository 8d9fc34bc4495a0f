import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { colourOf } from "../board/tiles";
import type { Summary } from "../bridge/types";
import type { Services } from "../services";
import { dateAndTime, duration, number } from "../text/format";
import { sizeName, t, traitsOf } from "../text/translate";
import { openViewer } from "../viewer/viewer";
import { Panel } from "./dialog";
import { Select } from "./fields";
import { ImportPanel } from "./import";
import { openShare } from "./share";
import { useListing } from "./use-listing";

const PAGE = 20;

const FILTERS = {
  all: () => true,
  open: (game) => !game.over,
  over: (game) => game.over,
  plain: (game) => game.counts && !game.assisted,
  assisted: (game) => game.assisted,
  daily: (game) => game.origin === "daily",
  imported: (game) => game.origin === "imported",
} satisfies Record<string, (game: Summary) => boolean>;

interface View {
  order: "updated" | "score" | "top" | "at" | "time";
  filter: keyof typeof FILTERS;
  size: string;
  count: number;
}

export function TileBadge({ value }: { value: number }): JSX.Element {
  return (
    <span
      class="tile badge"
      data-colour={colourOf(value)}
      style={{ "--length": String(value).length }}
    >
      {value}
    </span>
  );
}

function Entry({
  game,
  actions,
}: {
  game: Summary;
  actions: [string, (() => unknown) | false][];
}): JSX.Element {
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
      <div class="actions">
        {actions.map(
          ([label, act]) =>
            act && (
              <button key={label} type="button" onClick={act}>
                {label}
              </button>
            ),
        )}
      </div>
    </li>
  );
}

function Controls({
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

export function HistoryPanel(services: Services & { view?: View }): JSX.Element {
  const { app, dialog, late, library } = services;
  const [listing, refresh] = useListing(library);
  const [view, setView] = useState<View>(
    services.view ?? { order: "updated", filter: "all", size: "", count: PAGE },
  );
  const games = listing?.games ?? [];
  const shown = games.filter(
    (game) => FILTERS[view.filter](game) && (view.size === "" || game.size === view.size),
  );
  shown.sort((one, other) => other[view.order] - one[view.order] || other.updated - one.updated);

  const back = (): void => dialog.show(<HistoryPanel {...services} view={view} />);
  const resume = (id: string): void => {
    dialog.close();
    void app.play.open(id);
  };
  const remove = async (id: string): Promise<void> => {
    await library.setDeleted(id, true);
    await refresh();
    document.getElementById("panel-title")?.focus({ preventScroll: true });
    const restore = (): void => void library.setDeleted(id, false).then(refresh);
    app.notices.show({
      topic: "deleted",
      text: t("The game is deleted."),
      action: [t("Undo"), restore],
    });
  };
  const actionsFor = ({ id, over, at }: Summary): [string, (() => unknown) | false][] => [
    [t("Resume"), !over && (() => resume(id))],
    [t("Review"), at > 0 && (() => openViewer(services, id, { review: true, back }))],
    [t("Replay"), at > 0 && (() => openViewer(services, id, { back }))],
    [t("Share"), () => openShare(services, id, back)],
    [t("Delete"), () => remove(id)],
  ];

  return (
    <Panel title={t("My games")} dialog={dialog} back={late.menu}>
      <Controls
        view={view}
        sizes={[...new Set(games.map(({ size }) => size))].sort()}
        onChange={(change) => setView({ ...view, ...change, count: PAGE })}
      />
      {listing && listing.unreadable > 0 && (
        <p class="faint">
          {t(
            "Games set aside because they cannot be read: {0}. An export includes them.",
            listing.unreadable,
          )}
        </p>
      )}
      {listing && shown.length === 0 && <p>{t("No games here yet.")}</p>}
      <ul class="entries">
        {shown.slice(0, view.count).map((game) => (
          <Entry key={game.id} game={game} actions={actionsFor(game)} />
        ))}
      </ul>
      {shown.length > view.count && (
        <button type="button" onClick={() => setView({ ...view, count: view.count * 2 })}>
          {t("Show more ({0} left)", number(shown.length - view.count))}
        </button>
      )}
      <button type="button" onClick={() => dialog.show(<ImportPanel {...services} />)}>
        {t("Import and export")}
      </button>
    </Panel>
  );
}
