import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { migrate, type Migration } from "../platform/database/migrations";
import { servePglite, type ServedDatabase } from "../platform/database/serve-pglite";
import { withClient } from "../platform/database/with-client";

function rethrow(error: unknown): never {
  throw error;
}

/** Loading a saved copy takes a fraction of the time that initdb and the migrations do. */
async function template(migrations: Migration[]): Promise<Blob> {
  const hash = createHash("sha256").update(JSON.stringify(migrations)).digest("hex").slice(0, 16);
  const file = path.resolve("node_modules", ".cache", "pipsum", `${hash}.tar`);
  if (!fs.existsSync(file)) {
    const database = await PGlite.create();
    const served = await servePglite(database, rethrow);
    await withClient(served.url, (client) => migrate(client, migrations));
    const dump = await database.dumpDataDir("none");
    await served.close();
    const draft = `${file}.${randomUUID()}`;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(draft, Buffer.from(await dump.arrayBuffer()));
    fs.renameSync(draft, file);
  }
  return new Blob([fs.readFileSync(file)]);
}

export async function createInMemory(migrations: Migration[]): Promise<ServedDatabase> {
  return servePglite(await PGlite.create({ loadDataDir: await template(migrations) }), rethrow);
}

/** A new database on the PostgreSQL server at `serverUrl`, dropped on closing. */
async function createOnServer(serverUrl: string, migrations: Migration[]): Promise<ServedDatabase> {
  const name = `pipsum_test_${randomUUID().replaceAll("-", "")}`;
  await withClient(serverUrl, (client) => client.query(`CREATE DATABASE ${name}`));
  const url = new URL(serverUrl);
  url.pathname = name;
  await withClient(url.href, (client) => migrate(client, migrations));
  return {
    url: url.href,
    async close(): Promise<void> {
      await withClient(serverUrl, (client) => client.query(`DROP DATABASE ${name} WITH (FORCE)`));
    },
  };
}

/** On the server named by TEST_DATABASE_URL when that is set, else in PGlite. */
export function createTestDatabase(migrations: Migration[]): Promise<ServedDatabase> {
  const serverUrl = process.env.TEST_DATABASE_URL;
  return serverUrl ? createOnServer(serverUrl, migrations) : createInMemory(migrations);
}
