import type { Download } from "../../coach/networks";
import type { Direction, GameState } from "../../core/types";
import { t } from "../../i18n/translate";
import type { RoutedSeat } from "../../shell/feature";
import type { Needs } from "../../shell/services";
import type { Scene } from "../../ui/scene";

/** The time from one move to the next, from watchable to none. The engine thinks meanwhile. */
export const PAUSES_MS = [900, 450, 200, 80, 25, 0];
const TOO_FAST_TO_ANIMATE_MS = 50;
/** Faster play shows one board in this time. Each costs a layout, whose garbage fills the memory. */
const RACING_PICTURE_MS = 80;
/** The least is enough to play well. The most keeps the worker ready for other jobs. */
const THINKING_MS = { least: 4, most: 200 };

export type Chooser = (
  state: GameState,
  milliseconds: number,
  isWanted: () => boolean,
  progress: (download: Download) => void,
) => Promise<Direction | null | undefined>;

/** The engine plays the game in progress, and its moves stay. */
export class Autoplay {
  speed = 2;
  hasBegun = false;
  download: Download | undefined;
  private shown: { scene: Scene; at: number } | undefined;

  constructor(
    private readonly current: Needs<"current">["current"],
    private readonly choose: Chooser,
    private readonly seat: RoutedSeat,
  ) {}

  get isRacing(): boolean {
    return PAUSES_MS[this.speed] < TOO_FAST_TO_ANIMATE_MS;
  }

  /** The scene to draw: the present one, or in a race the last one for a moment longer. */
  sample(present: () => Scene): Scene {
    const at = performance.now();
    if (!this.shown || !this.isRacing || at - this.shown.at >= RACING_PICTURE_MS)
      this.shown = { scene: present(), at };
    return this.shown.scene;
  }

  /** Ends with the game, or when the activity is left. Throws if the coach fails. */
  async run(): Promise<void> {
    const { current, seat } = this;
    const showProgress = (download: Download | undefined): void => {
      this.download = download;
      seat.redraw();
    };
    while (seat.isWanted) {
      const { state } = current.game;
      const [began, pause] = [performance.now(), PAUSES_MS[this.speed]];
      const thinking = Math.min(Math.max(pause, THINKING_MS.least), THINKING_MS.most);
      const direction = await this.choose(state, thinking, () => seat.isWanted, showProgress);
      if (!direction) return;
      if (!this.hasBegun) {
        this.hasBegun = true;
        showProgress(undefined);
        seat.announce(t("Autoplay is on. Any key stops it."));
      }
      const isSameBoard = (): boolean =>
        seat.isWanted &&
        current.game.state.id === state.id &&
        current.game.state.code === state.code;
      const rest = began + pause - performance.now();
      if (rest > 0) await new Promise((wake) => setTimeout(wake, rest));
      if (isSameBoard() && !state.assisted) await current.noteHint();
      if (isSameBoard()) await current.move(direction, "autoplay");
    }
  }
}
