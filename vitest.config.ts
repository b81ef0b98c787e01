import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{components,lib,tools}/**/*.test.{ts,tsx}"],
    // Generous, because a test file may start a database on a small, busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    reporters: ["default", "json"],
    outputFile: `test-results/${process.env.TEST_DATABASE_URL ? "postgres" : "unit"}.json`,
    env: { LOG_LEVEL: "silent" },
    // next-auth imports `next/server` without its extension, which only a bundler resolves.
    server: { deps: { inline: ["next-auth"] } },
  },
});
