import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/browser.mjs";

export default defineConfig({
  outputDir: "../../build/page-test-results",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    locale: "en-GB",
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
  },
});
