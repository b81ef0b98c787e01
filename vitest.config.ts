import { defineConfig } from "vitest/config";

const ALL_FILES = ["{components,lib,tools}/**/*.test.{ts,tsx}"];

/** These test what a module remembers, or move the clock under it, so each gets a process of its own. */
const STATEFUL_FILES = [
  "lib/client/**/*.test.ts",
  "lib/server/platform/**/*.test.ts",
  "lib/server/accounts/waits.test.ts",
  "lib/server/play/moves-first.test.ts",
  // Prisma's WebAssembly engine can throw when it is collected, which would fail whichever test ran next.
  "tools/scripts/schema-diff.test.ts",
];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    projects: [
      { extends: true, test: { name: "alone", include: STATEFUL_FILES } },
      // The rest share a process, which loads the modules and PGlite once.
      {
        extends: true,
        test: {
          name: "shared",
          include: ALL_FILES,
          exclude: STATEFUL_FILES,
          isolate: Boolean(process.env.TEST_DATABASE_URL),
        },
      },
    ],
    maxWorkers: "100%",
    // Optimising PGlite's WebAssembly costs more than these short tests gain from it.
    execArgv: ["--liftoff-only"],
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
