import { randomBytes } from "node:crypto";
import type pg from "pg";

/** The secret that signs sign-ins and cards. Instances that start together all get the one that was stored first. */
export async function storedSecret(client: pg.ClientBase): Promise<string> {
  const { rows } = await client.query<{ value: string }>(
    `INSERT INTO "Setting" (key, value) VALUES ('secret', $1)
     ON CONFLICT (key) DO UPDATE SET value = "Setting".value RETURNING value`,
    [randomBytes(32).toString("base64url")],
  );
  return rows[0]!.value;
}
