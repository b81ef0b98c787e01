import { db } from "../platform/db";
import type { LinkKind } from "../generated/client";
import { LINK_HOURS } from "./links";
import { SESSION_HOURS } from "./sessions";
import { forgetOldTries } from "./throttle";

/**
 * Deletes the sign-ins, links and wrong tries that have expired. One that was made before the clock went back
 * goes on working, for no longer than a new one would.
 */
export async function sweepSignIns(now = new Date()): Promise<void> {
  const expired = { where: { expiresAt: { lt: now } } };
  await db().session.deleteMany(expired);
  await db().accountLink.deleteMany(expired);
  await forgetOldTries();

  const after = (hours: number): Date => new Date(now.getTime() + hours * 60 * 60 * 1000);
  for (const role of ["student", "teacher"] as const) {
    const expiresAt = after(SESSION_HOURS[role]);
    await db().session.updateMany({
      where: { [`${role}Id`]: { not: null }, expiresAt: { gt: expiresAt } },
      data: { createdAt: now, expiresAt },
    });
  }
  for (const kind of Object.keys(LINK_HOURS) as LinkKind[]) {
    const expiresAt = after(LINK_HOURS[kind]);
    await db().accountLink.updateMany({ where: { kind, expiresAt: { gt: expiresAt } }, data: { expiresAt } });
  }
}
