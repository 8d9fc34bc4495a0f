import "./history.css";
import type { JSX } from "preact";
import type { Summary } from "../../core/types";
import { number } from "../../i18n/format";
import { t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import type { Action } from "../../ui/actions";
import { Panel, useRemembered } from "../../ui/panel";
import { useLoaded } from "../../ui/use-loaded";
import { Entry } from "./history-entry";
import { gamesIn, type View, ViewControls } from "./history-view";
import { keepStorage } from "./persistence";

const PAGE = 20;

type GamesNeeds = Needs<"library" | "current" | "router" | "notices">;

function HistoryPanel({ library, current, router, notices }: GamesNeeds): JSX.Element {
  const [listing, refresh] = useLoaded(() => library.list());
  const [view, setView] = useRemembered<View>("view", {
    order: "updated",
    filter: "all",
    size: "",
    count: PAGE,
  });
  const games = listing?.games ?? [];
  const shown = gamesIn(view, games);

  const open = (screen: string, id: string): void =>
    router.go(`${screen}/${encodeURIComponent(id)}`);
  const resume = (id: string): void => {
    router.home();
    void current.open(id);
  };
  const remove = async (id: string): Promise<void> => {
    await library.setDeleted(id, true);
    await refresh();
    const restore = (): void => void library.setDeleted(id, false).then(refresh);
    notices.show({
      topic: "deleted",
      text: t("The game is deleted."),
      action: [t("Undo"), restore],
      takesFocus: true,
    });
  };
  const actionsFor = ({ id, over, at }: Summary): Action[] => [
    [t("Resume"), !over && (() => resume(id))],
    [t("Review"), at > 0 && (() => open("review", id))],
    [t("Replay"), at > 0 && (() => open("replay", id))],
    [t("Share"), () => open("share", id)],
    [t("Delete"), () => remove(id)],
  ];

  return (
    <Panel title={t("My games")}>
      <ViewControls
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
      <button type="button" onClick={() => router.go("backup")}>
        {t("Import and export")}
      </button>
    </Panel>
  );
}

export function games(needs: GamesNeeds): Feature {
  keepStorage(needs);
  return { panels: { games: () => <HistoryPanel {...needs} /> } };
}
