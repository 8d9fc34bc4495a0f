import type { JSX } from "preact";
import type { App } from "../app/app";
import { t } from "../text/translate";
import { askAbout, reportCoachFailure } from "./ask";
import type { Coach } from "./coach";
import { showInStrip } from "./strip";

/** The pause after each move, from watchable to none. */
const PAUSES_MS = [900, 450, 200, 80, 25, 0];
const TOO_FAST_TO_ANIMATE_MS = 50;
const DEPTH = 3;

/** The engine plays the game on the board until any input stops it. */
export class Autoplay {
  private speed = 2;
  private run: AbortController | undefined;

  constructor(
    private readonly app: App,
    private readonly coach: Coach,
  ) {
    app.play.listeners.add(({ kind }) => kind === "autoplay" || kind === "refresh" || this.stop());
  }

  async start(): Promise<void> {
    this.stop();
    const run = new AbortController();
    this.run = run;
    const stopOnInput = (event: Event): void => {
      // Its own speed control must stay within reach, by keyboard too.
      const key = event instanceof KeyboardEvent ? event.key : "";
      const isOnSlider = event.target instanceof Element && event.target.matches("#coach input");
      const setsSpeed = isOnSlider && /^(Arrow.*|Home|End|)$/.test(key);
      if (!setsSpeed && key !== "Tab" && key !== "Shift") this.stop();
    };
    for (const type of ["keydown", "pointerdown"])
      addEventListener(type, stopOnInput, { capture: true, signal: run.signal });
    this.app.notices.clear("coach");
    this.app.notices.announce(t("Autoplay is on. Any key stops it."));
    try {
      await this.playOn(() => !run.signal.aborted);
    } catch (error) {
      reportCoachFailure(this.app, error, () => this.start());
    }
    if (this.run === run) this.stop();
  }

  private async playOn(isOn: () => boolean): Promise<void> {
    const { play } = this.app;
    for (let moves = 0; isOn(); moves++) {
      const { state } = play.game;
      const hint = await askAbout(this.coach, state, DEPTH, isOn);
      if (!hint?.best) return;
      if (moves === 0) {
        showInStrip(this.controls());
        await play.noteHint();
      }
      const pause = PAUSES_MS[this.speed];
      this.app.isRacing = pause < TOO_FAST_TO_ANIMATE_MS;
      if (isOn() && play.game.state.code === state.code) await play.move(hint.best, "autoplay");
      if (pause > 0) await new Promise((wake) => setTimeout(wake, pause));
    }
  }

  private stop(): void {
    if (!this.run) return;
    this.run.abort();
    this.run = undefined;
    this.app.isRacing = false;
    showInStrip();
  }

  private controls(): JSX.Element {
    const setSpeed = (event: Event): void => {
      this.speed = (event.target as HTMLInputElement).valueAsNumber;
    };
    return (
      <div class="spread">
        <label class="speed">
          {t("Speed")}
          <input
            type="range"
            min={0}
            max={PAUSES_MS.length - 1}
            defaultValue={String(this.speed)}
            onInput={setSpeed}
          />
        </label>
        <button type="button" onClick={() => this.stop()}>
          {t("Stop")}
        </button>
      </div>
    );
  }
}
