import { defineConfig } from "@playwright/test";
import base from "../../playwright.config";

// These tests need an archive, which tools/scripts/test-download.ts makes and names in PIPSUM_ARCHIVE.
export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.story.ts",
  testIgnore: [],
  globalSetup: undefined,
  timeout: 600_000,
  outputDir: "../../test-results/download",
  reporter: [["list"], ["json", { outputFile: "../../test-results/download.json" }]],
});
