import { burst, keyFor } from "../../tests/support/browser.mjs";
import { gameFrom, loadCoach, loadModule, seededRandom } from "../../tests/support/wasm.mjs";
import { ms, report, spread } from "../measure.mjs";
import {
  engineGame,
  importFile,
  newPage,
  press,
  shownAt,
  timeFromClick,
  watchMemory,
} from "./steps.mjs";

const SLOWDOWN = 4;

/**
 * A game by a player who makes any move that the coach lets pass, half of the time, and else takes
 * its advice. Each turn has a move that would be stopped, if there is one, and the time to judge it.
 */
async function coachedGame(link, length) {
  const [core, api] = [await loadModule("game"), await loadCoach("coach", "coach-4x4")];
  const [game, below, turns] = [gameFrom(core, link), seededRandom(7), []];
  while (turns.length < length && !game.state().over) {
    const start = performance.now();
    const { move, moves } = api.advise(game.state().code, "standard", false);
    const judging = performance.now() - start;
    const passing = moves.filter(({ isMistake }) => !isMistake);
    const played = below(2) ? move : passing[below(passing.length)].direction;
    turns.push({ played, judging, bad: moves.find(({ isMistake }) => isMistake)?.direction });
    game.move(played);
  }
  return { turns, text: game.text() };
}

/** Presses the keys with no pause, and times the last until a frame shows its warning. */
function timeWarning(page, keys) {
  return page.evaluate(async (names) => {
    let start;
    for (const key of names) {
      start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: key, bubbles: true }));
    }
    const isLate = () => performance.now() - start > 1000;
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(".warning") && !isLate());
    await new Promise((painted) => setTimeout(painted));
    return isLate() ? undefined : performance.now() - start;
  }, keys);
}

/**
 * A bad key usually comes after the board has been judged. In the hard case it follows the move before
 * it at once. Chromium does not slow a worker down, so there the rest of the slowdown is added from a
 * timing in Node.
 */
async function warnings({ browser, ours }, link, turns) {
  const page = await newPage(browser);
  await page.goto(`${ours.url}#${link}`);
  await shownAt(page);
  await press(page, "Hint");
  await page.waitForSelector(".arrow.hint");
  const [usual, hard, stride] = [[], [], 12];
  const throttle = (rate) => page.devtools.send("Emulation.setCPUThrottlingRate", { rate });
  const setCoach = (mode) => page.evaluate((id) => document.getElementById(id).click(), mode);
  const waiting = [];
  for (const [index, { played }] of turns.slice(0, -1).entries()) {
    const { bad, judging } = turns[index + 1];
    waiting.push(keyFor(played));
    if (!bad || index % stride > 0) continue;
    const isHard = usual.length > hard.length;
    const keys = [...(isHard ? [waiting.pop()] : []), keyFor(bad)];
    await burst(page, waiting.splice(0));
    await setCoach("coach-warn");
    await page.waitForTimeout(400);
    await throttle(SLOWDOWN);
    const time = await timeWarning(page, keys);
    await throttle(1);
    if (isHard) hard.push(time && time + (SLOWDOWN - 1) * judging);
    else usual.push(time);
    await setCoach("coach-off");
    if (time === undefined) await page.keyboard.press("z");
  }
  const all = [...usual, ...hard];
  report("From a key until its warning shows, CPU/4", spread(usual.filter(Boolean)));
  report("The same, straight after another key", spread(hard.filter(Boolean)));
  report(
    "Bad keys that were played unchecked",
    `${all.filter((time) => !time).length} of ${all.length}`,
  );
  await page.close();
}

async function firstVisit({ browser, ours }) {
  const page = await newPage(browser);
  const from = ours.log.length;
  await page.goto(ours.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await press(page, "Hint");
  await page.waitForSelector(".arrow.hint");
  const bytes = ours.log.slice(from).reduce((sum, file) => sum + file.bytes, 0);
  report("All that a first visit downloads, a hint included", `${(bytes / 1e6).toFixed(2)} MB`);
  await page.reload();
  report("First hint after a reload", ms(await timeFromClick(page, "Hint", ".arrow.hint")));
  const hints = [];
  for (let count = 0; count < 30; count++) {
    await page.keyboard.press(`Arrow${(await page.textContent("#spoken")).match(/\w+/)[0]}`);
    hints.push(await timeFromClick(page, "Hint", ".arrow.hint"));
  }
  report("Later hints", spread(hints));
  await page.close();
}

/** Each review has a tab of its own, so that the memory is that review's. */
async function review({ browser, ours }, name, file) {
  const page = await newPage(browser);
  await page.goto(ours.url);
  await shownAt(page);
  await importFile(page, file, ".transport");
  const peakMemory = await watchMemory(browser);
  await page.evaluate(() => {
    globalThis.longTasks = [];
    new PerformanceObserver((list) =>
      globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  let time = await timeFromClick(page, "Review", ".overview, #strip [role=alert]");
  const [offer] = await page.getByRole("button", { name: /^Download/ }).allTextContents();
  if (offer) time = await timeFromClick(page, offer, ".overview");
  await page.waitForTimeout(300);
  const tasks = await page.evaluate(() => globalThis.longTasks);
  report(`Review of ${name}`, `${ms(time)}, the tab at ${Math.round(peakMemory())} MB`);
  report("  Main-thread tasks over 50 ms", tasks.map(ms).join(", ") || "none");
  await page.close();
}

export async function coach(needs) {
  const link = "seed=coached";
  const { turns, text } = await coachedGame(link, 1000);
  await firstVisit(needs);
  await warnings(needs, link, turns);
  const coached = { name: "coached.t48", mimeType: "text/plain", buffer: Buffer.from(text) };
  await review(needs, `${turns.length} moves of a coached player`, coached);
  await review(needs, "1,000 moves of the engine", engineGame("4x4", 1000));
  if (needs.sample) await review(needs, "the sample", needs.sample);
}
