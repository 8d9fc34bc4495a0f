import readQrCode from "jsqr";
import { json } from "../support/command.mjs";
import { randomMoves } from "../support/wasm.mjs";
import { expect, Game, modelOf, test } from "./game.mjs";

const PHONE = { width: 320, height: 568 };
const linkOf = (game) => game.page.getByRole("textbox", { name: "Link" }).inputValue();
const fragmentOf = (link) => link.split("#")[1];

/** What a decoder that shares no code with the page reads in a screenshot of the QR code. */
async function scan({ page }) {
  const shot = await page.getByRole("img", { name: "QR code" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { width, height } = picture;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(picture, 0, 0);
    return { pixels: context.getImageData(0, 0, width, height).data, width, height };
  }, Array.from(shot));
  return readQrCode(pixels, width, height)?.data;
}

test("two players challenge each other there and back", async ({ game, page, browser }) => {
  const [deal, name] = ["seed=duel&size=3x3", "<i>Ann</i> $&"];
  await game.open(deal);
  await game.play(randomMoves(500));
  const score = await game.score();
  await game.press("Share");
  await game.press("Challenge a friend", game.dialog);
  await page.getByLabel("Your name").fill(name);
  const challenge = await linkOf(game);
  expect(json(["replay", challenge]).score).toBe(score);

  const friend = new Game(await browser.newPage({ viewport: PHONE }), game.url);
  await friend.page.route(
    "**/late*.js",
    async (route) => {
      await expect(friend.page.locator("#intro")).toHaveText("Loading…");
      expect((await friend.cells()).filter(Boolean)).toEqual([]);
      await route.continue();
    },
    { times: 1 },
  );
  await friend.open(fragmentOf(`${challenge}).`));
  await friend.expectState(modelOf(deal).state());
  await expect(friend.page.locator(".race")).toContainText(
    `${name} scored ${score} points without`,
  );
  await friend.play(randomMoves(12));
  await friend.reload();
  await expect(friend.page.locator("#lead")).toHaveText(/^You are level at move \d+\.$/);
  await friend.play(randomMoves(500, 2));
  const theirs = await friend.score();
  await friend.press("Send the result");
  await expect(friend.dialog.locator(".scores b")).toHaveText([`${score}`, `${theirs}`]);

  await game.open(fragmentOf(await linkOf(friend)));
  // The address follows a moment after the screen, and a reload goes by the address.
  await page.waitForURL(/\/result\//);
  await game.reload();
  await expect(game.dialog.locator(".scores b")).toHaveText([`${score}`, `${theirs}`]);
  await expect(game.dialog.getByRole("columnheader")).toHaveText(["You", "Your friend"]);
});

test("a game goes from a phone to a desktop by its QR code, and returns", async ({
  game,
  page,
  browser,
}) => {
  await page.setViewportSize(PHONE);
  await game.open("seed=travel&size=6x6");
  await game.play(randomMoves(600));
  const model = modelOf("seed=travel&size=6x6", randomMoves(600));
  const sent = model.state();
  await game.expectState(sent);
  await game.open("/continue");
  const link = await scan(game);
  expect(link).toBe(await linkOf(game));
  expect(link.length).toBeLessThanOrEqual(400);

  const desk = await new Game(await browser.newPage(), game.url).open(fragmentOf(link));
  await desk.expectState(sent);
  expect(await desk.best()).toBe(sent.score);
  await desk.play(randomMoves(30, 2));
  // These moves may wait in line while the game that has just arrived is stored.
  for (const direction of randomMoves(30, 2)) model.move(direction);
  const playedOn = model.state();
  await desk.expectState(playedOn);
  await desk.open("/continue");
  await game.open(fragmentOf(await scan(desk)));
  await game.expectState(playedOn);
  await game.menu("My games");
  await expect(page.locator(".entry")).toHaveCount(1);
});
