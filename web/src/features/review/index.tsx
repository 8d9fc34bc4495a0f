import { t } from "../../i18n/translate";
import type { Activity } from "../../shell/activity";
import type { Feature, RoutedSeat } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { IconButton } from "../../ui/icon";

async function replay(
  { library }: Needs<"library">,
  [id, move]: string[],
  seat: RoutedSeat,
): Promise<Activity | undefined> {
  const game = await library.borrow(id);
  if (!game) return undefined;
  const length = game.state.at;
  const go = (wanted: number): void => {
    const at = Math.min(Math.max(wanted, 0), length);
    const turn = at === game.state.at + 1 ? game.redo() : null;
    if (!turn) game.seek(at);
    seat.setPath(`replay/${encodeURIComponent(id)}/${at}`);
    seat.redraw(turn);
  };
  go(Number.parseInt(move, 10) || length);
  return {
    scene: () => ({
      board: game.state,
      score: game.state.score,
      title: t("Replay"),
      leave: t("Back"),
    }),
    input: ({ command }) =>
      go(game.state.at + (command === "left" ? -1 : command === "right" ? 1 : 0)),
    strip: () => (
      <div class="buttons">
        <IconButton label={t("Step back")} icon="back" onClick={() => go(game.state.at - 1)} />
        <IconButton
          label={t("Step forward")}
          icon="forward"
          onClick={() => go(game.state.at + 1)}
        />
      </div>
    ),
    end: () => game.release(),
  };
}

export function review(needs: Needs<"library">): Feature {
  const open = (args: string[], seat: RoutedSeat): Promise<Activity | undefined> =>
    replay(needs, args, seat);
  return { activities: { "replay/*": open, "review/*": open } };
}
