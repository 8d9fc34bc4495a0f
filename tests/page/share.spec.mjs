import { json } from "../support/command.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect, Game, modelOf, test } from "./game.mjs";

test("a seed, a position and a whole game go by link through the share sheet", async ({
  game,
  page,
  browser,
}) => {
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async (data) => void Object.assign(globalThis, { shared: data }),
    }),
  );
  const [link, moves] = ["seed=shared&size=3x4&spawn=even", randomMoves(25)];
  await game.open(link);
  await game.play(moves);
  const { cells } = await game.state();
  await game.menu("Share");
  const friend = new Game(await browser.newPage(), game.url);
  for (const [offer, expected] of [
    ["The seed", modelOf(link).state().cells],
    ["This position", cells],
    ["The whole game", cells],
  ]) {
    await page.getByRole("button", { name: offer }).click();
    await friend.page.goto(await page.evaluate(() => globalThis.shared.url));
    await expect.poll(() => friend.cells()).toEqual(expected);
  }
});

test("a game too long for a link is shared as a file", async ({ game }) => {
  await game.open();
  await game.importFile(modelOf("seed=long&size=8x8", randomMoves(4600)).text());
  await expect(game.notices).toContainText("Imported into My games.");
  await game.open("/games");
  await game.press("Share");
  const file = await game.download(() => game.press("The whole game"));
  expect(json(["replay", "-"], { input: file }).moves).toBeGreaterThan(4100);
});
