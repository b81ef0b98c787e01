import { afterAll, beforeAll } from "vitest";
import { readMigrations } from "../platform/database/migrations";
import type { ServedDatabase } from "../platform/database/serve-pglite";
import { disconnect } from "../platform/db";
import { stopListening } from "../platform/topics";
import { createTestDatabase } from "./create-database";

/** Gives the tests of a file one real, migrated, empty database behind `db()`. Call it at the top of the file. */
export function useTestDatabase(): void {
  let database: ServedDatabase | undefined;

  beforeAll(async () => {
    database = await createTestDatabase(readMigrations(process.cwd()));
    process.env.DATABASE_URL = database.url;
    process.env.PIPSUM_EMBEDDED = process.env.TEST_DATABASE_URL ? "" : "1";
    process.env.AUTH_SECRET = "a-secret-that-only-the-tests-ever-use";
    process.env.PIPSUM_ADDRESS = "http://classroom.test:3000";
  });

  afterAll(async () => {
    await stopListening();
    await disconnect();
    await database?.close();
  });
}
