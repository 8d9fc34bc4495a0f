import type { Needs } from "../../shell/services";
import { byId } from "../../ui/dom";
import type { Play } from "./play";

/** The first screen's buttons that start a game or lead to another screen. */
export function connectButtons(
  { current, router, settings }: Needs<"current" | "router" | "settings">,
  play: Play,
): void {
  const about = (name: string): string => `${name}/${encodeURIComponent(current.game.state.id)}`;
  const playAgain = (): void => {
    const { daily } = current.game.state;
    if (daily) router.replace(`daily/${daily}`);
    else void current.newGame();
  };
  const buttons: Record<string, () => unknown> = {
    "new-game": () => router.isHome && current.newGame(),
    leave: () => (current.game.state.daily && play.isInFront ? router.home() : router.back()),
    menu: () => router.go("menu"),
    "end-continue": () => play.keepGoing(),
    "end-again": playAgain,
    "end-review": () => router.go(about("review")),
    "end-share": () => router.go(about("share")),
  };
  for (const mode of ["off", "warn", "always"] as const)
    buttons[`coach-${mode}`] = () => settings.set("coach", mode);
  for (const [id, press] of Object.entries(buttons)) {
    byId(id).onclick = () => void press();
  }
}
