import type { JSX } from "preact";
import { t } from "../../i18n/translate";
import type { Needs } from "../../shell/services";
import { Offer } from "../../ui/actions";
import { Panel } from "../../ui/panel";

export function HelpPanel(needs: Needs<"current" | "router" | "settings">): JSX.Element {
  const { current, router, settings } = needs;
  const mayHelp = settings.values.help === "shown";
  const keys: [action: string, keys: string, applies: boolean][] = [
    [t("Move"), "←↑↓→, WASD, HJKL", true],
    [t("Undo"), "Z, Ctrl+Z", mayHelp],
    [t("Redo"), "Shift+Z, Ctrl+Y", mayHelp],
    [t("Hint"), "?", mayHelp],
    [t("New game"), "R", settings.values.clock === "on"],
    [t("Speak the board"), "B", true],
  ];
  return (
    <Panel title={t("How to play")}>
      <p>
        {t(
          "Swipe or press a key to slide every tile. Two equal tiles merge into their sum, and a new tile appears. Make {0} to win. The game ends when nothing can move.",
          current.game.state.goal,
        )}
      </p>
      <Offer
        icon="book"
        label={t("Take the course")}
        about={t("Short lessons on the board, up to your first 2048")}
        onClick={() => router.go("learn")}
      />
      <dl class="keys">
        {keys.map(
          ([action, key, applies]) =>
            applies && (
              <div key={action}>
                <dt>{action}</dt>
                <dd>
                  <kbd>{key}</kbd>
                </dd>
              </div>
            ),
        )}
      </dl>
      {mayHelp && <p class="faint">{t("Undo, hints and the coach mark a game as assisted.")}</p>}
    </Panel>
  );
}
