import { readFileSync } from "node:fs";
import { median, ms, report } from "../measure.mjs";
import { engineGame, importFile, newPage, shownAt, timeFromClick } from "./steps.mjs";

/** Samples the tab's own memory, as Linux counts it, until the returned function is called. */
async function watchMemory(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  const megabytes = ({ id }) => {
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    return [...status.matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g)].reduce(
      (sum, [, size]) => sum + size * 1024e-6,
      0,
    );
  };
  let peak = 0;
  const timer = setInterval(() => {
    peak = Math.max(peak, ...processInfo.filter(({ type }) => type === "renderer").map(megabytes));
  }, 50);
  return () => {
    clearInterval(timer);
    return peak;
  };
}

export async function coach({ browser, ours, sample }) {
  const games = [
    ["a 1,000-move game", engineGame("4x4", 1000)],
    sample && ["the sample", sample],
  ].filter(Boolean);
  const page = await newPage(browser);
  await page.goto(`${ours.url}#board=0010012013457689`);
  await shownAt(page);
  const peakMemory = await watchMemory(browser);
  report(
    "First hint, download from this machine included",
    ms(await timeFromClick(page, "Hint", ".arrow.hint")),
  );
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  report(
    "First hint after a reload, from kept weights",
    ms(await timeFromClick(page, "Hint", ".arrow.hint")),
  );

  await page.evaluate(() => {
    globalThis.longTasks = [];
    new PerformanceObserver((list) =>
      globalThis.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  const hints = [];
  for (let count = 0; count < 30; count++) {
    await page.keyboard.press(`Arrow${(await page.textContent("#spoken")).split(" ")[0]}`);
    hints.push(await timeFromClick(page, "Hint", ".arrow.hint"));
  }
  report("Later hints", `${ms(median(hints))}; at worst ${ms(Math.max(...hints))}`);
  const longTasks = () => page.evaluate(() => globalThis.longTasks.splice(0));
  const tasks = await longTasks();

  for (const [name, file] of games) {
    await importFile(page, file, ".transport");
    await longTasks();
    report(`Review of ${name}`, ms(await timeFromClick(page, "Review", ".overview")));
    await page.waitForTimeout(300);
    tasks.push(...(await longTasks()));
  }
  report(
    "Main-thread tasks over 50 ms during hints and reviews",
    tasks.length > 0 ? tasks.map(ms).join(", ") : "none",
  );
  report("Peak memory of the tab", `${Math.round(peakMemory())} MB`);
}
