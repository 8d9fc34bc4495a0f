import { readFileSync } from "node:fs";
import axe from "axe-core";
import { fixture } from "../support/paths.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect, test } from "./game.mjs";

const ALL_TILES = "board=5x5:123456789abcdefghijklmno0";
const chinese = JSON.parse(
  readFileSync(new URL("../../web/src/text/zh.json", import.meta.url), "utf8"),
);
const PANELS = [
  "Board size",
  "Daily game",
  "My games",
  "Statistics",
  "Set up a position",
  "Share",
  "Import and export",
  "Settings",
  "How to play",
];

const startWith = (page, settings) =>
  page.addInitScript(
    (text) => localStorage.setItem("twenty48.settings", text),
    JSON.stringify(settings),
  );

/** Shows every screen in turn, and calls `check` on each. */
async function tour(game, word, check) {
  const { page } = game;
  await game.open("board=3300");
  await game.play(["left"]);
  await check("won");
  await game.open("seed=tour&size=3x3");
  await game.press(word("Hint"));
  await expect(page.locator(".ways")).toBeVisible();
  await check("hint and notice");
  await page.$$eval(".dismiss", (buttons) => buttons.map((button) => button.click()));
  await game.play(randomMoves(900));
  await check("over");
  await game.press(word("Review"));
  await expect(page.locator(".choice.better")).toBeVisible();
  await check("review");
  await game.press(word("Try again from here"));
  await check("second try");
  await game.menu(word("Import and export"));
  await page.getByLabel(word("Choose a file")).setInputFiles(fixture("format-1/backup.t48"));
  await expect(page.locator(".entry").first()).toBeVisible();
  await game.press(word("Back"));
  await check("menu");
  for (const panel of PANELS) {
    await game.menu(word(panel));
    await expect(page.locator("#panel-title")).toHaveText(word(panel));
    await check(panel);
  }
}

for (const theme of ["classic", "dark", "contrast"]) {
  for (const language of ["en", "zh"]) {
    test(`axe finds no fault on any screen: ${theme}, ${language}`, async ({ game, page }) => {
      await startWith(page, { theme, language, motion: "off", pad: "shown" });
      await page.setViewportSize(
        language === "en" ? { width: 390, height: 844 } : { width: 1280, height: 720 },
      );
      await tour(
        game,
        (english) => (language === "zh" ? chinese[english] : english),
        async (screen) => {
          if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() =>
            globalThis.axe.run({ resultTypes: ["violations"] }),
          );
          expect
            .soft(
              violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]),
              screen,
            )
            .toEqual([]);
        },
      );
    });
  }

  test(`every tile has a colour of its own and AA contrast: ${theme}`, async ({ game, page }) => {
    await startWith(page, { theme });
    await game.open(ALL_TILES);
    const colours = await page.$$eval(".tile:not([hidden])", (tiles) => {
      const pen = document.createElement("canvas").getContext("2d");
      const channels = (fillStyle) => {
        Object.assign(pen, { fillStyle }).fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data];
      };
      return tiles
        .map(getComputedStyle)
        .map(({ color, backgroundColor }) => [channels(color), channels(backgroundColor)]);
    });
    const linear = (value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
    const light = ([red, green, blue]) =>
      0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
    for (const pair of colours)
      expect(
        Math.max(...pair.map(light)) / Math.min(...pair.map(light)),
        String(pair),
      ).toBeGreaterThanOrEqual(4.5);
    expect(new Set(colours.map(([, fill]) => String(fill))).size).toBe(24);
  });
}

test("with text at 200% no screen spills sideways", async ({ game, page, context }) => {
  await (await context.newCDPSession(page)).send("Page.setFontSizes", {
    fontSizes: { standard: 32 },
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await tour(game, String, async (screen) => {
    const spilling = await page.$$eval(
      "html, dialog[open]",
      (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length,
    );
    expect.soft(spilling, screen).toBe(0);
  });
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
});

test("a move is announced, and the board reads cell by cell", async ({ game, page }) => {
  await game.open("board=2x3:110002");
  await expect(page.getByRole("grid").getByRole("row").first().getByRole("gridcell")).toHaveText([
    "2",
    "2",
    "empty",
  ]);
  await page.keyboard.press("a");
  await expect(page.getByRole("status")).toHaveText(
    /^Left\. Made 4\. Score 4\. New [24] at row \d, column [23]\.$/,
  );
  await page.keyboard.press("b");
  await expect(page.getByRole("status")).toHaveText(/^Score 4\. Row 1: 4, .* Row 2: 4, /);
});

test("dialogs take the focus and give it back", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(game.button("Menu")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await game.button("Settings").press("Enter");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(game.button("Menu")).toBeFocused();

  await game.open("board=5589");
  await game.play(["left"]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".viewer")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(game.button("Review")).toBeFocused();
});

test("a control that goes away hands the focus on", async ({ game, page }) => {
  const board = page.locator("#board").getByRole("grid");
  await game.open("seed=focus&size=3x3");
  await game.play(["left", "down", "right", "down"]);
  await page.keyboard.press("?");
  await game.button("Autoplay").press("Enter");
  await expect(board).toBeFocused();
  await game.press("New game");
  await game.button("Go back to it").press("Enter");
  await expect(board).toBeFocused();

  await game.menu("My games");
  await game.button("Delete").press("Enter");
  await expect(game.button("Undo", game.notices)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "My games" })).toBeFocused();
  await game.button("Replay").press("Enter");
  await game.button("Review", page.locator(".viewer")).press("Enter");
  await expect(page.locator("#panel-title")).toBeFocused();
});

test("tiles move, unless the system or the setting asks for stillness", async ({ game, page }) => {
  const animationsOfAMove = () =>
    page.evaluate(() => {
      for (const code of ["ArrowLeft", "ArrowRight"])
        dispatchEvent(new KeyboardEvent("keydown", { code }));
      return document.getAnimations().length;
    });
  await game.open("seed=motion&size=8x8");
  expect(await animationsOfAMove()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.reload();
  expect(await animationsOfAMove()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await game.set("Animation", "Off");
  expect(await animationsOfAMove()).toBe(0);
});

test("with forced colours, tiles keep an outline", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open(ALL_TILES);
  await expect(page.locator(".tile:visible").first()).toHaveCSS("border-top-width", "2px");
});
