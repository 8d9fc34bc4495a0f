import "./menu.css";
import type { JSX } from "preact";
import { today } from "../../i18n/format";
import { t } from "../../i18n/translate";
import type { Feature } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { Offer } from "../../ui/actions";
import { Segments } from "../../ui/fields";
import type { IconName } from "../../ui/icon";
import { Panel } from "../../ui/panel";
import { useLoaded } from "../../ui/use-loaded";
import { HelpPanel } from "./help";
import { QuickSizes, SizePanel } from "./size";

type MenuNeeds = Needs<"router" | "current" | "settings" | "daily" | "playing">;

function DailyOffer({ daily, router }: MenuNeeds): JSX.Element {
  const [standing] = useLoaded(() => daily.standing(today()));
  const result = standing?.results.find(({ date }) => date === today());
  const state = !result ? t("Not played yet") : result.over ? t("Done") : t("Unfinished");
  const about = standing?.streak ? `${t("{0} days in a row", standing.streak)} · ${state}` : state;
  return (
    <Offer
      icon="calendar"
      label={t("Daily game")}
      about={standing ? about : "\u00a0"}
      onClick={() => router.go("daily")}
    />
  );
}

function Menu(needs: MenuNeeds): JSX.Element {
  const { router, current, settings } = needs;
  const { id, over } = current.game.state;
  const mayHelp = settings.values.help === "shown";
  // Behind the menu is the screen that opened it: the game, the daily game, or something else.
  const isInGame = /^(daily\/.*)?$/.test(router.trail[router.trail.length - 2]?.path ?? "");
  const item = (icon: IconName, label: string, path: string): JSX.Element => (
    <Offer icon={icon} label={label} onClick={() => router.go(path)} />
  );
  return (
    <Panel title={t("Menu")} isWide>
      <div class="columns menu">
        <section>
          <h3>{t("Play")}</h3>
          <DailyOffer {...needs} />
          <QuickSizes {...needs} />
          {item("grid", t("Board size"), "size")}
          {item("help", t("How to play"), "help")}
        </section>
        <section>
          <h3>{t("Improve")}</h3>
          {mayHelp && (
            <div class="coach-mode">
              <span aria-hidden="true">{t("Coach")}</span>
              <Segments
                label={t("Coach")}
                value={settings.values.coach}
                options={[
                  ["off", t("Off")],
                  ["warn", t("Warn me")],
                  ["always", t("Every move")],
                ]}
                onChange={(mode) => settings.set("coach", mode)}
              />
            </div>
          )}
          {item("book", t("Learn"), "learn")}
          {item("pencil", t("Set up a position"), "setup")}
          {mayHelp && isInGame && !over && (
            <Offer icon="play" label={t("Autoplay")} onClick={() => router.replace("autoplay")} />
          )}
        </section>
        <section>
          <h3>{t("Mine")}</h3>
          {item("list", t("My games"), "games")}
          {item("chart", t("Statistics"), "statistics")}
          {isInGame && item("share", t("Share"), `share/${encodeURIComponent(id)}`)}
        </section>
        <section>
          <h3>{t("This device")}</h3>
          {item("sliders", t("Settings"), "settings")}
          {item("box", t("Import and export"), "backup")}
        </section>
      </div>
    </Panel>
  );
}

export function menu(needs: MenuNeeds): Feature {
  return {
    panels: {
      menu: () => <Menu {...needs} />,
      size: () => <SizePanel {...needs} />,
      help: () => <HelpPanel {...needs} />,
    },
  };
}
