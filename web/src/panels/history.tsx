import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Summary } from "../bridge/types";
import type { Services } from "../services";
import { number } from "../text/format";
import { t } from "../text/translate";
import { openViewer } from "../viewer/viewer";
import type { Action } from "./actions";
import { Entry } from "./history-entry";
import { gamesIn, type View, ViewControls } from "./history-view";
import { ImportPanel } from "./import";
import { Panel } from "./panel";
import { openShare } from "./share";
import { useListing } from "./use-listing";

const PAGE = 20;

export function HistoryPanel(services: Services & { view?: View }): JSX.Element {
  const { app, dialog, late, library } = services;
  const [listing, refresh] = useListing(library);
  const [view, setView] = useState<View>(
    services.view ?? { order: "updated", filter: "all", size: "", count: PAGE },
  );
  const games = listing?.games ?? [];
  const shown = gamesIn(view, games);

  const back = (): void => dialog.show(<HistoryPanel {...services} view={view} />);
  const resume = (id: string): void => {
    dialog.close();
    void app.play.open(id);
  };
  const remove = async (id: string): Promise<void> => {
    await library.setDeleted(id, true);
    await refresh();
    const restore = (): void => void library.setDeleted(id, false).then(refresh);
    app.notices.show({
      topic: "deleted",
      text: t("The game is deleted."),
      action: [t("Undo"), restore],
      takesFocus: true,
    });
  };
  const actionsFor = ({ id, over, at }: Summary): Action[] => [
    [t("Resume"), !over && (() => resume(id))],
    [t("Review"), at > 0 && (() => openViewer(services, id, { review: true, back }))],
    [t("Replay"), at > 0 && (() => openViewer(services, id, { back }))],
    [t("Share"), () => openShare(services, id, back)],
    [t("Delete"), () => remove(id)],
  ];

  return (
    <Panel title={t("My games")} dialog={dialog} back={late.menu}>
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
      <button type="button" onClick={() => dialog.show(<ImportPanel {...services} />)}>
        {t("Import and export")}
      </button>
    </Panel>
  );
}
