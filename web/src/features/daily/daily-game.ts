import { Game } from "../../core/game";
import { today } from "../../i18n/format";
import type { Activity } from "../../shell/activity";
import type { RoutedSeat } from "../../shell/feature";
import type { Needs } from "../../shell/services";

export type DailyNeeds = Needs<"core" | "current" | "daily" | "library" | "playing">;

/** The game to go on with for a date: its first attempt if that is unfinished, else any practice. */
async function unfinished(
  { daily, library }: DailyNeeds,
  date: string,
): Promise<string | undefined> {
  const [{ results }, { games }] = await Promise.all([daily.standing(today()), library.list()]);
  const result = results.find((each) => each.date === date);
  const open = games.filter((game) => game.daily === date && !game.over);
  const attempt = open.find(({ id }) => id === result?.id && !result.over);
  const fresh = open.filter(({ origin, moves }) => (result ? origin === "seed" : moves === 0));
  return (attempt ?? fresh.sort((one, other) => other.updated - one.updated)[0])?.id;
}

/** Puts a daily game on the board: the one with this `id`, or else the one to play for `date`. */
async function open(needs: DailyNeeds, seat: RoutedSeat, date: string, id?: string): Promise<void> {
  const { core, current, daily } = needs;
  const [wanted] = await Promise.all([id ?? unfinished(needs, date), daily.standing(today())]);
  if (wanted && seat.isWanted) await current.open(wanted);
  if (current.game.state.id === wanted && current.game.state.daily === date) return;
  const game = Game.open(core, await daily.deal(date, today()));
  game.reach();
  if (game.state.daily && seat.isWanted) await current.replace(() => game);
  else game.release();
}

/** Ordinary play, on a game that has a place of its own. */
export async function dailyGame(
  needs: DailyNeeds,
  [date, id]: string[],
  seat: RoutedSeat,
): Promise<Activity | undefined> {
  const { current, daily, playing } = needs;
  await open(needs, seat, date, id);
  if (current.game.state.daily !== date) return undefined;
  const follow = (): void => {
    const { state } = current.game;
    if (!state.daily) return;
    seat.setPath(`daily/${state.daily}/${encodeURIComponent(state.id)}`);
    void daily.note([current.game.pieces(0, 0).header], today());
  };
  follow();
  current.listeners.add(follow);
  return {
    base: playing,
    scene: () => playing.scene(),
    strip: () => playing.strip?.(),
    input: (input) => playing.input(input),
    key: (event) => playing.key?.(event) ?? false,
    pause: () => playing.pause?.(),
    resume: () => playing.resume?.(),
    end: () => void current.listeners.delete(follow),
  };
}
