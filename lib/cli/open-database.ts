import { migrate, readMigrations } from "@/lib/server/database/migrations";
import { openEmbedded } from "@/lib/server/database/open-embedded";
import type { ServedDatabase } from "@/lib/server/database/serve-pglite";
import { storedSecret } from "@/lib/server/database/stored-secret";
import { withClient } from "@/lib/server/database/with-client";
import { Problem } from "@/lib/server/problem";
import { root } from "./installation";
import type { Settings } from "./settings";

function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || "no reason given";
}

function onCrash(error: unknown): never {
  console.error(
    `The database stopped (${reasonOf(error)}), so check that the disk has room and start Pipsum again.`,
  );
  process.exit(1);
}

export async function openDatabase({ DATABASE_URL, DATA_DIR }: Settings): Promise<ServedDatabase> {
  try {
    if (!DATABASE_URL) return await openEmbedded(DATA_DIR, onCrash);
    await withClient(DATABASE_URL, (client) => client.query("SELECT 1"));
    return { url: DATABASE_URL, close: () => Promise.resolve() };
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      DATABASE_URL
        ? `The database named by DATABASE_URL cannot be reached (${reasonOf(error)}).`
        : `The data folder ${DATA_DIR} cannot be opened (${reasonOf(error)}).`,
    );
  }
}

/** Migrates the database, and sets the variables by which the server's code, here or in Next, finds it. */
export async function prepareDatabase(url: string, settings: Settings): Promise<void> {
  const secret = await withClient(url, async (client) => {
    await migrate(client, readMigrations(root));
    return settings.AUTH_SECRET ?? storedSecret(client);
  });
  Object.assign(process.env, {
    DATABASE_URL: url,
    PIPSUM_EMBEDDED: settings.DATABASE_URL ? "" : "1",
    AUTH_SECRET: secret,
  });
}
