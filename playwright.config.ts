import { defineConfig } from "@playwright/test";
import { HOST_NAME } from "./e2e/support/server-name";
import { findBrowser } from "./scripts/browser";

const run = process.env.PIPSUM_UNDER_TEST ? "package" : "browser";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.ts",
  outputDir: `test-results/${run}`,
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: [["list"], ["json", { outputFile: `test-results/${run}.json` }]],
  use: {
    viewport: { width: 1366, height: 650 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`,
        "--no-proxy-server",
        "--disable-gpu",
        "--disable-quic",
      ],
    },
  },
});
