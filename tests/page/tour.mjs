import { join } from "node:path";
import { readCatalogue } from "../../web/build/catalogues.mjs";
import { fixture, root } from "../support/paths.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect } from "./game.mjs";

const chinese = readCatalogue(join(root, "web/src/i18n/zh"));
const PANELS = [
  "menu",
  "size",
  "daily",
  "learn",
  "games",
  "statistics",
  "setup",
  "settings",
  "help",
];
const ACTIVITIES = ["puzzle/daily", "endgame/edc0ba9000000011"];

/** Shows every screen in turn, and calls `check` with the name of each. */
export async function tour(game, language, check) {
  const { page } = game;
  const word = (english) => (language === "zh" ? chinese[english] : english);
  const showing = async (name, selector) => {
    await expect(page.locator(selector).first(), name).toBeVisible();
    await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
    await check(name);
  };
  const visit = async (path, selector) => {
    await game.open("/");
    await game.open(`/${path}`);
    await showing(path.split("/")[0], selector);
  };

  await game.open("board=aa98012000100000");
  await game.play(["left"]);
  await showing("won", "#end");
  await game.open("seed=tour&size=3x3");
  await game.play(randomMoves(30));
  await game.press(word("Hint"));
  await showing("hint", "#board .arrow");
  await game.play(randomMoves(900));
  await showing("over", "#strip .card");
  await game.press(word("Share"));
  await showing("share", ".offer");
  await game.press(word("Close"));
  await game.press(word("Review"));
  await showing("review", ".lesson");
  await game.press(word("Try again from here"));
  await game.press(word("Show me"));
  await showing("try", "#strip .mini-board");

  await visit("backup", "dialog input");
  await page.getByLabel(word("Choose a file")).setInputFiles(fixture("format-1/backup.t48"));
  await showing("imported", ".entry");
  for (const path of PANELS) await visit(path, "dialog .body > *");
  for (const path of ACTIVITIES) await visit(path, "[data-layout=study] #strip button");
  await game.open("/learn");
  await page.locator("dialog .course button").first().click();
  await showing("lesson", "[data-layout=study] #strip-content p");
}
