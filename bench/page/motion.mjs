import { burst } from "../../tests/support/browser.mjs";
import { median, ms, report } from "../measure.mjs";
import { newPage, shownAt } from "./steps.mjs";

const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown"];

/** In the page: from the next key, the frames until a tile moves, and the time until all are still. */
function watchNextKey() {
  const moving = () =>
    document.getAnimations().filter(({ effect }) => effect.target.closest(".tile"));
  globalThis.watched = new Promise((resolve) => {
    const watch = async () => {
      const start = performance.now();
      let frames = 0;
      do await new Promise(requestAnimationFrame);
      while (++frames < 10 && moving().length === 0);
      if (moving().length === 0) return resolve(null);
      while (moving().length > 0) await new Promise(requestAnimationFrame);
      return resolve({ frames, settled: performance.now() - start });
    };
    addEventListener("keydown", watch, { once: true, capture: true });
  });
}

async function keyToMotion(browser, host, name) {
  const page = await newPage(browser);
  await page.goto(host.url);
  await page.waitForTimeout(600);
  const moves = [];
  for (let count = 0; count < 30; count++) {
    await page.evaluate(watchNextKey);
    await page.keyboard.press(KEYS[count % 4]);
    const move = await page.evaluate(() => globalThis.watched);
    if (move) moves.push(move);
  }
  report(
    `From a key, ${name}`,
    `moves on frame ${median(moves.map(({ frames }) => frames))}; settled in ${ms(median(moves.map(({ settled }) => settled)))}`,
  );
  await page.context().close();
}

async function droppedFrames(browser, host, slowdown) {
  const page = await newPage(browser, { slowdown });
  await page.goto(`${host.url}#seed=frames`);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 200 });
  const { gaps, isOver } = await page.evaluate(async (keys) => {
    const times = [];
    let count = 0;
    const timer = setInterval(
      () => dispatchEvent(new KeyboardEvent("keydown", { code: keys[count++ % 4] })),
      50,
    );
    while (count < 160) times.push(await new Promise(requestAnimationFrame));
    clearInterval(timer);
    return {
      gaps: times.slice(1).map((time, index) => time - times[index]),
      isOver: "end" in document.body.dataset,
    };
  }, KEYS);
  if (isOver) throw new Error("The game ended before the measure did.");
  const dropped = gaps.reduce(
    (sum, gap) => sum + Math.max(Math.round(gap / (1000 / 60)) - 1, 0),
    0,
  );
  report(
    `Dropped frames, 20 moves a second, CPU/${slowdown}`,
    `${dropped} of ${gaps.length + dropped}`,
  );
  await page.context().close();
}

async function growth(browser, host) {
  const page = await newPage(browser);
  await page.goto(`${host.url}#seed=growth&size=6x6`);
  await shownAt(page);
  const after = async (moves) => {
    for (let done = 0; done < moves; done += 100) {
      await burst(page, Array(25).fill(KEYS).flat());
      if (await page.locator("#end-again").isVisible()) await page.locator("#new-game").click();
    }
    await page.waitForTimeout(1000);
    await page.devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await page.devtools.send("Runtime.getHeapUsage");
    return `${await page.locator("*").count()} elements, ${(usedSize / 1e6).toFixed(2)} MB`;
  };
  report("After 2,000 keys on 6x6", await after(2000));
  report("After 10,000 more", await after(10_000));
}

export async function motion({ browser, ours, original }) {
  await keyToMotion(browser, ours, "twenty48");
  if (original) await keyToMotion(browser, original, "original");
  for (const slowdown of [1, 4]) await droppedFrames(browser, ours, slowdown);
  await growth(browser, ours);
}
