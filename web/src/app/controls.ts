import { describeBoard } from "../board/describe";
import { DIRECTIONS } from "../bridge/types";
import { listenToDrops } from "../input/drops";
import { type KeyAction, listenToKeys } from "../input/keys";
import { listenToSwipes } from "../input/swipe";
import type { App } from "./app";
import { byId } from "./dom";

function act(app: App, action: KeyAction, isRepeat = false): void {
  const { play } = app;
  // A held key must stop when it is let go, so its repeats never wait in line.
  if (isRepeat && (play.queue.isBusy || action === "hint")) return;
  const mayHelp = app.settings.values.help === "shown";
  if (action === "undo") {
    if (mayHelp) void play.undo(!isRepeat);
  } else if (action === "redo") {
    if (mayHelp) void play.redo();
  } else if (action === "hint") {
    if (mayHelp) app.late((late) => late.hint());
  } else if (action === "read") {
    void play.queue.run(() => app.notices.announce(describeBoard(play.game.state)));
  } else {
    void play.move(action);
  }
}

export function connectControls(app: App): void {
  listenToKeys((action, isRepeat) => act(app, action, isRepeat));
  listenToSwipes((direction) => act(app, direction));
  listenToDrops((files) => app.late((late) => late.importGames(...files)));
  for (const action of [...DIRECTIONS, "undo", "redo", "hint"] as const)
    byId(action).onclick = () => act(app, action);
  const buttons: Record<string, () => unknown> = {
    "new-game": () => app.play.newGame(),
    menu: () => app.late((late) => late.menu()),
    "end-continue": () => app.screen.end.hide(),
    "end-again": () => app.play.newGame(),
    "end-undo": () => act(app, "undo"),
    "end-review": () => app.late((late) => late.review()),
    "end-share": () => app.late((late) => late.share()),
  };
  for (const [id, press] of Object.entries(buttons)) byId(id).onclick = () => void press();
}
