import fs from "node:fs";
import path from "node:path";
import { buildIfNeeded } from "@/lib/cli/build";
import { migrate, readMigrations } from "@/lib/server/platform/database/migrations";
import { openEmbedded } from "@/lib/server/platform/database/open-embedded";
import { withClient } from "@/lib/server/platform/database/with-client";

/** An empty, migrated data folder, which the tests' servers start from a copy of. */
export const MIGRATED_FOLDER = path.resolve("node_modules", ".cache", "pipsum", "migrated-folder");

/** Runs once, before the first browser test. */
export default async function prepare(): Promise<void> {
  await buildIfNeeded();
  fs.rmSync(MIGRATED_FOLDER, { recursive: true, force: true });
  const database = await openEmbedded(MIGRATED_FOLDER, console.error);
  await withClient(database.url, (client) => migrate(client, readMigrations("."))).finally(database.close);
}
