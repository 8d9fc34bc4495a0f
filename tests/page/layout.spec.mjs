import { expect, test } from "./game.mjs";

const boxOf = (page) => page.getByRole("grid").boundingBox();
const scrolls = (page) =>
  page.evaluate(
    () =>
      document.documentElement.scrollHeight > innerHeight ||
      document.documentElement.scrollWidth > innerWidth,
  );

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [768, 1024],
  [1366, 768],
  [1920, 1080],
]) {
  test(`at ${width}x${height} every shape of board shows whole, with no scrolling`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const size of ["8x8", "2x8", "8x2", "4x4"]) {
      await game.open(`seed=layout&size=${size}`);
      await expect(page.getByRole("row")).toHaveCount(Number(size[0]));
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.999 });
      await expect(game.button("Hint")).toBeInViewport({ ratio: 0.999 });
      expect(await scrolls(page), size).toBe(false);
    }
    const box = await boxOf(page);
    if (width < 500) expect(box.width / width).toBeGreaterThan(0.88);
    if (width > height && height < 800) expect(box.height / height).toBeGreaterThan(2 / 3);
    if (height > 1000) expect(box.width).toBeCloseTo(500, 0);
  });
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width} px a growing score, a hint and a message leave the board where it is`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await game.open("board=3x3:zz0yy0000");
    const before = await boxOf(page);
    await game.play(["left"]);
    await game.press("Hint");
    await expect(page.locator(".ways")).toBeVisible();
    await game.open("board=wrong");
    await expect(game.notices).toBeVisible();
    await page.evaluate(() => scrollTo(0, 0));
    expect(await boxOf(page)).toEqual(before);
    expect(await page.$eval("#score", (score) => score.scrollWidth <= score.clientWidth)).toBe(
      true,
    );
  });
}

test("tiles settle exactly on their cells", async ({ game, page }) => {
  await game.open("board=2x3:110002");
  await game.play(["left"]);
  await page.waitForFunction(() => document.getAnimations().length === 0);
  await expect(page.locator(".tile:visible")).toHaveCount(3);
  const cells = await game.cells();
  for (const tile of await page.locator(".tile:visible").all()) {
    const { x, y } = await tile.boundingBox();
    const boxes = await Promise.all(
      (await page.getByRole("gridcell").all()).map((cell) => cell.boundingBox()),
    );
    expect(String(cells[boxes.findIndex((box) => Math.hypot(box.x - x, box.y - y) < 1)])).toBe(
      await tile.textContent(),
    );
  }
});

test("How to play fits a small phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  await game.menu("How to play");
  await expect(game.dialog).toContainText("WASD");
  expect(await game.dialog.evaluate((dialog) => dialog.scrollHeight <= dialog.clientHeight)).toBe(
    true,
  );
});

test.describe("for a Chinese browser in dark mode", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("the page follows it, until the switches say otherwise", async ({ game, page }) => {
    await game.open("board=123");
    await expect(game.button("开始新的游戏")).toBeVisible();
    await expect(game.notices).toContainText("局面代码有 3 格");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await game.menu("设置");
    await page.getByLabel("语言").selectOption("English");
    await page.getByLabel("Theme").selectOption("Classic");
    await game.reload();
    await expect(game.button("New game")).toBeVisible();
    await expect(page.locator("#board")).toHaveCSS("background-color", "rgb(187, 173, 160)");
  });
});
