import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { json, scratch } from "../../tests/support/command.mjs";

/** A fresh phone-sized profile, in which `globalThis.shownAt` is the time of the first frame with tiles. */
export async function newPage(browser, { slowdown = 1, network } = {}) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, locale: "en" });
  await page.addInitScript(() => {
    const look = () => {
      const tile = document.querySelector("[role=gridcell], .tile-container .tile");
      if (tile?.checkVisibility({ visibilityProperty: true }))
        globalThis.shownAt = performance.now();
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  page.devtools = await page.context().newCDPSession(page);
  await page.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  if (network) {
    await page.devtools.send("Network.enable");
    await page.devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  }
  return page;
}

export async function shownAt(page) {
  return (await page.waitForFunction(() => globalThis.shownAt, null, { polling: 100 })).jsonValue();
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();

/** Milliseconds from a click on `button` to the first frame after `selector` matches. */
export function timeFromClick(page, button, selector) {
  return page
    .getByRole("button", { name: button, exact: true })
    .last()
    .evaluate(async (element, wanted) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(wanted));
      return performance.now() - start;
    }, selector);
}

export async function importFile(page, file, selector = "[data-layout=study] #strip button") {
  await page.keyboard.press("Escape");
  await press(page, "Menu");
  await press(page, "Settings");
  await press(page, "Import and export");
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.waitForSelector(selector, { timeout: 300_000 });
}

/** The path of a backup that holds these records. */
export function backupFile(records) {
  const path = join(scratch(), "backup.t48");
  writeFileSync(path, `twenty48=1 backup=${records.length}\n${records.join("")}`);
  return path;
}

/** The path of a game that the engine has played. */
export function engineGame(size, moves, depth = 1) {
  const folder = scratch();
  json([
    "play",
    "--games",
    "1",
    "--size",
    size,
    "--max-moves",
    String(moves),
    "--depth",
    String(depth),
    "--save",
    folder,
  ]);
  return join(folder, readdirSync(folder)[0]);
}

/** Samples the tab's own memory, as Linux counts it, until the returned function is called. */
export async function watchMemory(browser) {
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
