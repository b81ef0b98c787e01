// The administrator's record of who exported, merged or deleted children's data.
import type { Actor } from "../accounts/actor";
import { asAdmin } from "../accounts/staff";
import { db, type Transaction } from "../platform/db";
import { fullName } from "../students/names";

export type Action = "downloadedChild" | "exported" | "merged" | "deletedChild" | "deletedClass" | "backedUp";

export const RECORD_DAYS = 2 * 365;
const A_PAGE = 100;

/** A null `actor` is Pipsum itself. */
export async function record(
  tx: Transaction,
  actor: Actor | null,
  action: Action,
  about: string,
  studentId?: string,
): Promise<void> {
  const by = actor && (await tx.teacher.findUniqueOrThrow({ where: { id: actor.id } })).email;
  await tx.logEntry.create({ data: { by, action, about, studentId } });
}

export async function forgetOldRecords(now = new Date()): Promise<void> {
  await db().logEntry.deleteMany({
    where: { at: { lt: new Date(now.getTime() - RECORD_DAYS * 86_400_000) } },
  });
}

export interface Recorded {
  id: string;
  at: Date;
  by: string | null;
  action: Action;
  about: string;
  /** The child's name, while their record exists. */
  child: string | null;
}

/** Newest first. `page` counts from 0. */
export async function listRecord(
  actor: Actor,
  page: number,
): Promise<{ entries: Recorded[]; more: boolean }> {
  asAdmin(actor);
  const rows = await db().logEntry.findMany({
    include: { student: { select: { givenName: true, familyName: true } } },
    orderBy: [{ at: "desc" }, { id: "asc" }],
    skip: page * A_PAGE,
    take: A_PAGE + 1,
  });
  return {
    entries: rows.slice(0, A_PAGE).map(({ student, ...row }) => ({
      ...row,
      action: row.action as Action,
      child: student && fullName(student),
    })),
    more: rows.length > A_PAGE,
  };
}
