import { defineConfig } from "@playwright/test";
import { HOST_NAME } from "./e2e/support/server-name";
import { middayZone } from "./lib/server/testing/school-hours";
import { findBrowser } from "./tools/scripts/browser";

// The proxy suite needs PostgreSQL and nginx, so it runs only when asked for.
const suite = process.env.PIPSUM_SUITE ?? "browser";

export default defineConfig({
  testDir: suite === "proxy" ? "e2e/proxy" : "e2e",
  testIgnore: suite === "proxy" ? [] : "**/e2e/proxy/**",
  globalSetup: "./e2e/support/prepare.ts",
  outputDir: `test-results/${suite}`,
  // Each worker has a server and a browser, which between them keep one core busy.
  workers: suite === "proxy" ? 1 : "100%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: [["list"], ["json", { outputFile: `test-results/${suite}.json` }]],
  use: {
    viewport: { width: 1366, height: 650 },
    // A class that is made on the page takes the browser's zone.
    timezoneId: middayZone(),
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
