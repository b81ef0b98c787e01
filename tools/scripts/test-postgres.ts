import { spawnSync } from "node:child_process";
import { Postgres } from "./postgres";

// Far from UTC and from ISO dates, so that whatever leans on a server's own settings fails.
const postgres = await Postgres.create({ timezone: "Pacific/Auckland", datestyle: "SQL,DMY" });
const filters = process.argv.length > 2 ? process.argv.slice(2) : ["lib/server"];
const { status } = spawnSync(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...filters], {
  stdio: "inherit",
  env: { ...process.env, TEST_DATABASE_URL: postgres.url },
});
await postgres.dispose();
process.exit(status ?? 1);
