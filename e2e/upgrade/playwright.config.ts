import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

// Apart from the other tests, because each release is installed and built first, which takes minutes.
export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.story.ts",
  testIgnore: [],
  globalSetup: "../support/prepare.ts",
  outputDir: "../../test-results/upgrade",
  reporter: [["list"], ["json", { outputFile: "../../test-results/upgrade.json" }]],
});
