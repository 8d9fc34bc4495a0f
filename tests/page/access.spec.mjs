import axe from "axe-core";
import { expect, test } from "./game.mjs";
import { tour } from "./tour.mjs";

const ALL_TILES = "board=5x5:123456789abcdefghijklmno0";

const startWith = (page, settings) =>
  page.addInitScript(
    (text) => localStorage.setItem("twenty48.settings", text),
    JSON.stringify(settings),
  );

for (const [theme, language, width, height] of [
  ["classic", "en", 320, 568],
  ["dark", "zh", 1440, 900],
  ["contrast", "en", 844, 390],
]) {
  test(`axe finds no fault on any screen: ${theme}, ${language}`, async ({ game, page }) => {
    test.slow();
    await startWith(page, { theme, language, motion: "off", pad: "shown", clock: "on" });
    await page.setViewportSize({ width, height });
    await tour(game, language, async (screen) => {
      if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        globalThis.axe.run({ resultTypes: ["violations"] }),
      );
      const faults = violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
      expect.soft(faults, screen).toEqual([]);
    });
  });

  test(`every tile has a colour of its own and AA contrast: ${theme}`, async ({ game, page }) => {
    await startWith(page, { theme });
    await game.open(ALL_TILES);
    const colours = await page.$$eval(".tile:not([hidden])", (tiles) => {
      const pen = document.createElement("canvas").getContext("2d");
      const channels = (...layers) => {
        for (const fillStyle of layers) Object.assign(pen, { fillStyle }).fillRect(0, 0, 1, 1);
        return [...pen.getImageData(0, 0, 1, 1).data];
      };
      return tiles
        .map(getComputedStyle)
        .map(({ color, backgroundColor, backgroundImage }) => [
          channels(color),
          channels(backgroundColor, backgroundImage.match(/rgba\(.*?\)/)?.[0] ?? "transparent"),
        ]);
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
  test.slow();
  await (await context.newCDPSession(page)).send("Page.setFontSizes", {
    fontSizes: { standard: 32 },
  });
  await page.setViewportSize({ width: 390, height: 844 });
  await tour(game, "en", async (screen) => {
    const spilling = await page.$$eval("html, #strip, dialog .body", (all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map(({ id }) => id),
    );
    expect.soft(spilling, screen).toEqual([]);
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

test("a panel takes the focus and gives it back", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(game.button("Menu")).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
  await game.button("Settings").press("Enter");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(game.button("Menu")).toBeFocused();
});

test("a control that goes away hands the focus on", async ({ game, page }) => {
  const board = page.locator("#board").getByRole("grid");
  await game.open("seed=focus&size=3x3");
  await game.play(["left", "down", "right", "down"]);
  await game.press("New game");
  await game.button("Go back to it").press("Enter");
  await expect(board).toBeFocused();

  await game.open("board=5589");
  await game.play(["left"]);
  await game.button("Review").press("Enter");
  await expect(board).toBeFocused();
  await game.button("Back").press("Enter");
  await expect(page.locator("#end")).toBeFocused();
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
