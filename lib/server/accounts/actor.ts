import { batchedRead } from "../platform/database/batched-read";
import type { HeaderReader } from "../platform/http/body";
import { forbidden } from "../platform/http/refusal";
import { OWN_CLASSES_SQL } from "../students/membership";
import { sessionIdFrom } from "./session-token";

export interface TeacherActor {
  role: "teacher";
  id: string;
  sessionId: string;
  isAdmin: boolean;
}

export interface StudentActor {
  role: "student";
  id: string;
  sessionId: string;
  /** The home class, and all the classes that the child is in, that one first. */
  classId: string;
  classIds: string[];
}

export type Actor = TeacherActor | StudentActor;

/**
 * SQL for who holds the session `wanted.sessionId`: one row with `actor`, `paused` and `silent`, or none if it is no
 * longer valid. It is a fragment so that a move can check the sign-in and read its table in one query.
 */
export const ACTOR_SQL = `
  SELECT CASE WHEN teacher.id IS NOT NULL
      THEN json_build_object('role', 'teacher', 'id', teacher.id, 'sessionId', session.id, 'isAdmin', teacher."isAdmin")
      ELSE json_build_object('role', 'student', 'id', student.id, 'sessionId', session.id, 'classId', student."classId",
        'classIds', classes.ids)
    END AS actor, classes.paused, classes.silent
  FROM "Session" session
  LEFT JOIN "Teacher" teacher ON teacher.id = session."teacherId" AND teacher."removedAt" IS NULL
  LEFT JOIN "Student" student ON student.id = session."studentId"
  CROSS JOIN LATERAL (${OWN_CLASSES_SQL}) classes
  WHERE session.id = wanted."sessionId" AND session."expiresAt" > now()
    AND (teacher.id IS NOT NULL OR classes.ids IS NOT NULL)`;

const findActor = batchedRead<{ sessionId: string }, Actor>(
  "actor",
  { sessionId: "uuid" },
  `SELECT actor FROM (${ACTOR_SQL}) me`,
);

export function actorOf(sessionId: string): Promise<Actor | null> {
  return findActor({ sessionId });
}

export async function actorFrom(headers: HeaderReader): Promise<Actor | null> {
  const sessionId = await sessionIdFrom(headers);
  return sessionId ? actorOf(sessionId) : null;
}

export function asTeacher(actor: Actor): TeacherActor {
  if (actor.role !== "teacher") throw forbidden("Only a teacher can do that.");
  return actor;
}

export function asStudent(actor: Actor): StudentActor {
  if (actor.role !== "student") throw forbidden("Only a student can do that.");
  return actor;
}
