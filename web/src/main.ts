import "./app/theme.css";
import "./app/screen.css";
import "./app/end-panel.css";
import "./app/notices.css";
import "./board/board.css";
import "./board/tiles.css";
import { App } from "./app/app";
import { applyAppearance } from "./app/appearance";
import { connectControls } from "./app/controls";
import { byId } from "./app/dom";
import { workOffline } from "./app/offline";
import { keepStorage } from "./app/persistence";
import { Module } from "./bridge/module";
import { openDatabase } from "./store/connection";
import { Settings } from "./store/settings";
import { t } from "./text/translate";

function gameBytes(): Uint8Array<ArrayBuffer> {
  const text = GAME_WASM;
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function followLink(app: App): void {
  const fragment = location.hash.slice(1);
  if (fragment === "") return;
  // Without its fragment, a reload carries on with the game and does not start it again.
  history.replaceState(null, "", location.pathname + location.search);
  void app.openLink(fragment);
}

async function main(): Promise<void> {
  // The database opens while the core compiles. If it fails, its first real use says so.
  openDatabase().catch(() => {});
  const app = new App(await Module.load(gameBytes()));
  void app.play.start();
  followLink(app);
  void app.play.queue.run(() => document.body.classList.add("ready"));
  addEventListener("hashchange", () => followLink(app));
  connectControls(app);
  workOffline(app);
  keepStorage(app);
}

main().catch(() => {
  applyAppearance(new Settings(() => {}).values);
  byId("game").remove();
  const message = byId("unsupported");
  message.textContent = t(
    "This game needs WebAssembly, which this browser lacks or has turned off. Your saved games are untouched.",
  );
  message.hidden = false;
});
