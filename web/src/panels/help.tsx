import type { JSX } from "preact";
import type { Services } from "../services";
import { t } from "../text/translate";
import { Panel } from "./panel";

export function HelpPanel({ app, dialog, late }: Services): JSX.Element {
  const keys = [
    [t("Move"), "←↑↓→, WASD, HJKL"],
    [t("Undo"), "Z, Ctrl+Z"],
    [t("Redo"), "Shift+Z, Ctrl+Y"],
    [t("Hint"), "?"],
    [t("Speak the board"), "B"],
  ];
  return (
    <Panel title={t("How to play")} dialog={dialog} back={late.menu}>
      <p>
        {t(
          "Swipe or press a key to slide every tile. Two equal tiles merge into their sum, and a new tile appears. Make {0} to win. The game ends when nothing can move.",
          app.play.game.state.goal,
        )}
      </p>
      <p>{t("Tip: keep your largest tile in a corner.")}</p>
      <dl class="keys">
        {keys.map(([action, key]) => (
          <div key={action}>
            <dt>{action}</dt>
            <dd>
              <kbd>{key}</kbd>
            </dd>
          </div>
        ))}
      </dl>
      <p class="faint">
        {t("Undo and hints mark a game as assisted. Assisted games have their own best score.")}
      </p>
    </Panel>
  );
}
