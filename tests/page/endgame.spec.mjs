import { expect, startWith, test } from "./game.mjs";

test("Learn leads to an endgame that is estimated after a download, and a smaller goal is exact", async ({
  game,
  page,
}) => {
  await game.open("/learn");
  await game.press("Endgames");
  await page.getByRole("button", { name: "Block of six Goal: 512" }).click();
  await page.getByRole("button", { name: /^Download [\d.]+ MB/ }).click();
  await expect(page.locator(".chances")).toContainText(/Left\s*≈[\d.]+%/, { timeout: 30_000 });
  await expect(page.locator("#strip")).toContainText("are estimates");
  await page.getByLabel("Goal").selectOption("16");
  await expect(page.locator(".chances")).toContainText(/Left\s*[\d.]+%/);
  await expect(page.locator(".mark.locked")).toHaveCount(6);
  await page.getByLabel("Hide chances").check();
  await expect(page.locator(".chances")).not.toContainText("%");
  await page.getByRole("button", { name: "Left ?" }).click();
  await expect(page.locator(".endgame-remark")).toContainText("Left was");
  expect((await game.cells())[12]).toBe(4);
  await game.press("Back");
  // Only Learn's own worker is left.
  await expect
    .poll(() => page.workers().filter((each) => !/painter/.test(each.url())))
    .toHaveLength(1);
});

test("a board that is set up under Even is solved under Even", async ({ game, page }) => {
  await startWith(page, { rule: "even" });
  await game.open("/setup/eca8db9711120011");
  await game.press("Exact endgame");
  await expect(page.locator(".chances")).toContainText("47.39%", { timeout: 60_000 });
  await expect(page.locator("#traits")).toContainText("Even");
});
