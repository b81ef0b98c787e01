import { defineConfig } from "@playwright/test";

// Playwright can drive only its own patched builds of these browsers. Here it runs the tests, and WebDriver drives.
export default defineConfig({
  testMatch: "*.story.ts",
  globalSetup: "../support/prepare.ts",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  outputDir: "../../test-results/browsers",
  reporter: [["list"], ["json", { outputFile: "../../test-results/browsers.json" }]],
});
