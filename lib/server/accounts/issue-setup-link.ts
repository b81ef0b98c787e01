import { db } from "../platform/db";
import { issueLink } from "./links";

export async function hasAdministrator(): Promise<boolean> {
  return (await db().teacher.count({ where: { isAdmin: true, removedAt: null } })) > 0;
}

/** The path that makes the first account, or null once there is an administrator. */
export async function issueSetupLink(): Promise<string | null> {
  return (await hasAdministrator()) ? null : issueLink({ kind: "setup" });
}
