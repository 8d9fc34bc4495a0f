import { readFileSync } from "node:fs";
import { fixture } from "../support/paths.mjs";
import { expect, test } from "./game.mjs";

const stores = () => JSON.parse(readFileSync(fixture("format-2/storage.json"), "utf8"));

test("My games sorts, filters and resumes, and shows a review's lesson", async ({ game, page }) => {
  const lesson = { pattern: "corner", text: { pattern: "Keep the <b>corner</b>.", values: [] } };
  const reviews = [["140xlyxm2apl0", { digest: { lesson, mistakes: [] } }]];
  await game.openWith({ ...stores(), reviews }, 2);
  await game.menu("My games");
  const entries = page.locator(".entry");
  await page.getByLabel("Sort by").selectOption("Score");
  await expect(entries.locator("strong")).toHaveText([
    "5,172 points",
    "500 points",
    "4 points",
    "0 points",
  ]);
  await expect(entries.nth(1)).toContainText("Keep the <b>corner</b>.");
  await page.getByLabel("Size").selectOption("2×4");
  await game.press("Resume", entries);
  await expect.poll(async () => (await game.cells()).length).toBe(8);
});

test("a double tap deletes one game, which can be restored after a reload", async ({
  game,
  page,
}) => {
  await game.openWith(stores(), 2);
  await game.menu("My games");
  const entries = page.locator(".entry");
  await game.button("Delete", entries.nth(1)).dblclick({ delay: 100 });
  await expect(entries).toHaveClass([/kept/, /deleted/, /kept/, /kept/]);
  await game.reload();
  await expect(entries).toHaveCount(3);
  await page.getByLabel("Show").selectOption("Deleted");
  await game.press("Restore");
  await expect(entries).toHaveClass([/kept/]);
  await page.getByLabel("Show").selectOption("All");
  await expect(entries).toHaveCount(4);
});

test("the list follows another tab, and the best of a size outlasts its last game", async ({
  game,
  page,
}) => {
  await game.openWith(stores(), 2);
  await game.menu("My games");
  await page.getByLabel("Size").selectOption("3×3");
  const other = await (await game.newTab()).open("/games");
  await other.press("Delete", other.page.locator(".entry", { hasText: "3×3" }));
  await expect(page.locator(".entry")).toHaveCount(3);
  await game.menu("Statistics");
  await expect(game.dialog.locator("option", { hasText: "3×3" })).toHaveCount(1);
});
