import type { JSX } from "preact";
import type { Services } from "../services";
import { t } from "../text/translate";
import { type Action, Actions } from "./actions";
import { DailyPanel } from "./daily";
import { HelpPanel } from "./help";
import { HistoryPanel } from "./history";
import { ImportPanel } from "./import";
import { Panel } from "./panel";
import { SettingsPanel } from "./settings";
import { SetupPanel } from "./setup";
import { QuickSizes, SizePanel } from "./size";
import { StatisticsPanel } from "./statistics";

export function Menu(services: Services): JSX.Element {
  const { app, dialog, late } = services;
  const opening = (Content: (services: Services) => JSX.Element) => (): void =>
    dialog.show(<Content {...services} />);
  const autoplay = (): void => {
    dialog.close();
    void late.autoplay();
  };
  const items: Action[] = [
    [t("Board size"), opening(SizePanel)],
    [t("Daily game"), opening(DailyPanel)],
    [t("My games"), opening(HistoryPanel)],
    [t("Statistics"), opening(StatisticsPanel)],
    [t("Set up a position"), opening(SetupPanel)],
    [t("Autoplay"), app.settings.values.help === "shown" && !app.play.game.state.over && autoplay],
    [t("Share"), () => late.share(late.menu)],
    [t("Import and export"), opening(ImportPanel)],
    [t("Settings"), opening(SettingsPanel)],
    [t("How to play"), opening(HelpPanel)],
  ];
  return (
    <Panel title={t("Menu")} dialog={dialog}>
      <QuickSizes {...services} />
      <Actions class="items" actions={items} />
    </Panel>
  );
}
