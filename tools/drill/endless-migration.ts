// Runs a migration that deletes every attempt and then stalls, so that the drill can kill it and see it rolled back.
import { root } from "@/lib/cli/installation";
import { withDatabase } from "@/lib/cli/open-database";
import { readSettings } from "@/lib/cli/settings";
import { migrate, readMigrations } from "@/lib/server/platform/database/migrations";
import { withClient } from "@/lib/server/platform/database/with-client";

const sql = `DELETE FROM "Attempt"; ALTER TABLE "Command" DROP COLUMN body; CHECKPOINT; SELECT pg_sleep(8); SELECT 1 / 0;`;

await withDatabase(readSettings(process.env), (url) =>
  withClient(url, (client) => {
    console.log("migrating");
    return migrate(client, [...readMigrations(root), { name: "99999999999999_endless", sql }]);
  }),
);
