import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../panels/icon";
import { t } from "../text/translate";
import { useSeekKeys } from "./use-keys";

/** Moves a second. */
const SPEEDS = [1, 3, 8, 30, 200];
const FRAME_MS = 20;

interface TransportProps {
  at: number;
  length: number;
  isPlaying: boolean;
  setPlaying(isPlaying: boolean): void;
  /** `seek` is the player's own choice, and pauses; `advance` is playback. */
  seek(move: number): void;
  advance(moves: number): void;
}

/** Play, pause, step, scrub and speed, by button or by key. */
export function Transport(props: TransportProps): JSX.Element {
  const { at, length, isPlaying, setPlaying, seek } = props;
  const [speed, setSpeed] = useState(SPEEDS[1]);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    if (!isPlaying) return undefined;
    const moves = Math.ceil((speed * FRAME_MS) / 1000);
    const timer = setInterval(() => latest.current.advance(moves), (1000 * moves) / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  useSeekKeys({ arrowleft: at - 1, arrowright: at + 1, home: 0, end: length }, seek);

  const toggle = (): void => {
    if (!isPlaying && at === length) seek(0);
    setPlaying(!isPlaying);
  };
  return (
    <div class="transport">
      <input
        type="range"
        aria-label={t("Moves played")}
        min={0}
        max={length}
        value={at}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton label={t("To the start")} path="M6 5v14M18 5l-8 7 8 7" onClick={() => seek(0)} />
      <IconButton label={t("Step back")} path="M15 5l-7 7 7 7" onClick={() => seek(at - 1)} />
      <IconButton
        label={isPlaying ? t("Pause") : t("Play")}
        path={isPlaying ? "M8 5v14M16 5v14" : "M8 5l11 7-11 7z"}
        onClick={toggle}
      />
      <IconButton label={t("Step forward")} path="M9 5l7 7-7 7" onClick={() => seek(at + 1)} />
      <IconButton
        label={t("To the end")}
        path="M18 5v14M6 5l8 7-8 7"
        onClick={() => seek(length)}
      />
      <select
        aria-label={t("Speed")}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {t("{0}/s", each)}
          </option>
        ))}
      </select>
    </div>
  );
}
