import { groupedBy, type Known } from "@/lib/roster/school/known";
import type { Transaction } from "../platform/db";

const VERSIONS = ["Teacher", "Class", "ClassTeacher", "Enrollment", "Student"].map(
  (table) =>
    `(SELECT count(*) || ':' || coalesce(sum(hashtextextended(xmin::text || ctid::text, 0)), 0) FROM "${table}")`,
);

/** A text that changes with any row that `readKnown` reads, at a small part of the cost. `xmin` names a row's last writer. */
export async function versionOfKnown(tx: Transaction): Promise<string> {
  const [row] = await tx.$queryRawUnsafe<{ version: string }[]>(
    `SELECT concat_ws(' ', ${VERSIONS}) AS version`,
  );
  return row!.version;
}

export async function readKnown(tx: Transaction): Promise<Known> {
  const teachers = await tx.teacher.findMany({ orderBy: [{ createdAt: "asc" }, { id: "asc" }] });
  const classes = await tx.class.findMany({ orderBy: [{ createdAt: "asc" }, { id: "asc" }] });
  const placesIn = groupedBy(await tx.classTeacher.findMany(), ({ classId }) => [classId]);
  const enrollmentsIn = groupedBy(
    await tx.enrollment.findMany({ omit: { absences: true } }),
    ({ classId }) => [classId],
  );
  const students = await tx.student.findMany({
    select: {
      id: true,
      classId: true,
      sourceId: true,
      externalId: true,
      givenName: true,
      familyName: true,
      nickname: true,
    },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  return {
    teachers: teachers.map(({ id, email, name, isAdmin, removedAt }) => ({
      id,
      email,
      name,
      isAdmin,
      removed: removedAt !== null,
    })),
    students: new Map(students.map((student) => [student.id, student])),
    classes: classes.map(({ id, name, schoolId, sourceId, unlisted, archivedAt }) => ({
      ...{ id, name, schoolId, sourceId, unlisted, archived: archivedAt !== null, teachers: placesIn(id) },
      enrollments: enrollmentsIn(id).map(({ studentId, leftAt, removed, imported }) => ({
        ...{ studentId, removed, imported },
        present: !removed && (leftAt === null || leftAt.getTime() === archivedAt?.getTime()),
      })),
    })),
  };
}
