import type { JSX } from "preact";
import { causeOf, t } from "../../i18n/translate";
import type { Activity } from "../../shell/activity";
import type { Feature, RoutedSeat } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import { Starting } from "../../ui/advice";
import { Autoplay, type Chooser, PAUSES_MS } from "./autoplay";

type AutoplayNeeds = Needs<
  "current" | "coach" | "playing" | "notices" | "router" | "board" | "settings"
>;

function Controls({ player, stop }: { player: Autoplay; stop(): void }): JSX.Element {
  return (
    <div class="spread">
      {player.hasBegun ? (
        <label class="labelled">
          {t("Speed")}
          <input
            type="range"
            min={0}
            max={PAUSES_MS.length - 1}
            defaultValue={String(player.speed)}
            onInput={({ currentTarget }) => {
              player.speed = currentTarget.valueAsNumber;
            }}
          />
        </label>
      ) : (
        <Starting download={player.download} />
      )}
      <button type="button" onClick={stop}>
        {t("Stop")}
      </button>
    </div>
  );
}

function start(needs: AutoplayNeeds, seat: RoutedSeat): Activity {
  const { current, coach, playing, notices, router, board } = needs;
  // Each message to the worker leaves garbage, so a move sends only one.
  const networks = new Map<string, string[]>();
  const choose: Chooser = ({ size, code, rule }, milliseconds, isWanted, progress) =>
    coach.ask({
      size,
      isWanted,
      progress,
      // Every button that leads here says the size of the download.
      mayFetch: "agreed",
      async networks(api) {
        if (!networks.has(size)) networks.set(size, await api.playing_networks(size));
        return networks.get(size) ?? [];
      },
      async work(api, lack) {
        if (lack) {
          // The first network can play alone, as it must offline where only it is on the device.
          const [needed] = await api.playing_networks(size);
          if (!(await api.openNetwork(needed))) throw lack.failure;
        }
        return api.engine_move(code, rule, milliseconds);
      },
    });
  const player = new Autoplay(current, choose, seat);
  const { leave } = seat;
  notices.clear("coach");
  // A worker never gives memory back, and a phone has no room for autoplay's networks beside those
  // of hints and reviews. So autoplay gets a new worker, which ends with it.
  coach.stop();
  player.run().then(leave, (error: unknown) => {
    leave();
    const text = t("The coach is not available: {cause}.", causeOf(error));
    const retry = (): void => router.go("autoplay");
    notices.show({ topic: "coach", text, action: [t("Retry"), retry], lasting: true });
  });
  return {
    base: playing,
    scene: () => ({
      ...player.sample(() => playing.scene()),
      leave: t("Back"),
      marks: undefined,
      ending: undefined,
      isStill: player.isRacing,
    }),
    strip: () => <Controls player={player} stop={leave} />,
    // Its own controls must stay within reach of the keyboard.
    key: ({ key, target }) => {
      const pressesButton = /^(Enter| )$/.test(key) && (target as Element).matches?.("button");
      const stops = !pressesButton && !/^(Tab|Shift|Control|Alt|Meta|F\d+)$/.test(key);
      if (stops) leave();
      return stops;
    },
    input: leave,
    tap: leave,
    resume: () => board.focus(),
    end: () => coach.stop(),
  };
}

export function autoplay(needs: AutoplayNeeds): Feature {
  const { router, settings } = needs;
  // It changes the player's game, so only their own request starts it: never Back or a reload.
  const begin = async (_: string[], seat: RoutedSeat): Promise<Activity | undefined> =>
    router.wasAskedFor && settings.values.help === "shown" ? start(needs, seat) : undefined;
  // For the same reason, a screen that is opened from autoplay takes its place.
  router.listeners.add(() => {
    const index = router.trail.findIndex(({ path }) => path === "autoplay");
    const { path } = router.here;
    if (index >= 0 && path !== "autoplay") router.keep(index, path);
  });
  return { activities: { autoplay: begin } };
}
