import { randomUUID } from "node:crypto";
import { prepared } from "../platform/database/prepared";
import { db } from "../platform/db";
import { publish, type Topic } from "../platform/topics";

export type Holder = { studentId: string } | { teacherId: string };

/** A child's sign-in is over by the next school day, when another child may have the device. */
export const SESSION_HOURS = { student: 12, teacher: 7 * 24 };

const HOUR_MS = 60 * 60 * 1000;

const topicOf = (holder: Holder): Topic =>
  "studentId" in holder ? `student:${holder.studentId}` : `teacher:${holder.teacherId}`;

/** Returns the id for the cookie. The caller has checked who it is. */
export async function startSession(holder: Holder): Promise<string> {
  const hours = SESSION_HOURS["studentId" in holder ? "student" : "teacher"];
  const { studentId, teacherId } = { studentId: null, teacherId: null, ...holder };
  const [id, now] = [randomUUID(), new Date()];
  await prepared(
    "start_session",
    `INSERT INTO "Session" (id, "studentId", "teacherId", "createdAt", "expiresAt") VALUES ($1, $2, $3, $4, $5)`,
    [id, studentId, teacherId, now, new Date(now.getTime() + hours * HOUR_MS)],
  );
  await publish(topicOf(holder));
  return id;
}

export async function endSession(id: string): Promise<void> {
  const session = await db().session.findUnique({ where: { id } });
  if (!session) return;
  await db().session.deleteMany({ where: { id } });
  await publish(session.studentId ? `student:${session.studentId}` : `teacher:${session.teacherId}`);
}

/** Ends the sign-ins on every device, and their open streams. Call it outside any transaction. */
export async function endSessionsOf(holder: Holder, exceptSessionId?: string): Promise<void> {
  await db().session.deleteMany({ where: { ...holder, id: { not: exceptSessionId } } });
  await publish(topicOf(holder));
}
