import { report } from "../measure.mjs";
import { newPage, press, watchMemory } from "./steps.mjs";

/** Five large tiles, where the search uses its widest beams. */
const LATE_BOARD = "edc0ba8000000011";

/** The tab's memory over a minute of autoplay, at its first speed and at its fastest. */
export async function autoplay({ browser, ours }) {
  for (const [name, speed, link] of [
    ["the first speed, late in a game", "2", `board=${LATE_BOARD}&seed=late`],
    ["top speed, from the start", "5", "seed=fast"],
  ]) {
    const page = await newPage(browser);
    await page.goto(`${ours.url}#${link}`);
    const peakMemory = await watchMemory(browser);
    await press(page, "Hint");
    await page.getByText("Details").click();
    await press(page, "Autoplay");
    await page.getByLabel("Speed").fill(speed);
    await page.waitForTimeout(60_000);
    report(`Autoplay at ${name}`, `the tab at ${Math.round(peakMemory())} MB`);
    await page.context().close();
  }
}
