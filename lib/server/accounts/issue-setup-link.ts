import { pool } from "../platform/db";
import { issueLink } from "./links";

/** Not through Prisma: the launcher asks at each start, and would keep Prisma's compiler in memory all day. */
export async function hasAdministrator(): Promise<boolean> {
  return (
    (await pool().query(`SELECT FROM "Teacher" WHERE "isAdmin" AND "removedAt" IS NULL LIMIT 1`)).rowCount ===
    1
  );
}

/** The path that makes the first account, or null once there is an administrator. */
export async function issueSetupLink(): Promise<string | null> {
  return (await hasAdministrator()) ? null : issueLink({ kind: "setup" });
}
