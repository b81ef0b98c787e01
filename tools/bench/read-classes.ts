import { db } from "@/lib/server/platform/db";
import { FIRST_CODE } from "./seed";

export interface SeededStudent {
  id: string;
  pictures: string[];
}

export interface SeededClass {
  id: string;
  code: string;
  teacherEmail: string;
  pathId: string;
  /** Its longest game, if it has any. */
  tableId: string | undefined;
  students: SeededStudent[];
}

/** The class that was played comes first, and then its copies. */
export async function readClasses(): Promise<SeededClass[]> {
  const classes = await db().class.findMany({
    where: { code: { endsWith: FIRST_CODE } },
    include: { teachers: { include: { teacher: true } }, assignments: { where: { minutes: { not: null } } } },
  });
  const students = await db().student.findMany({ orderBy: { givenName: "asc" } });
  const played = classes.find(({ code }) => code === FIRST_CODE)!;
  const table = await db().table.findFirst({
    where: { classId: played.id },
    orderBy: { revision: "desc" },
    select: { id: true },
  });
  return [played, ...classes.filter((each) => each !== played)].map(
    ({ id, code, teachers, assignments }) => ({
      ...{ id, code, teacherEmail: teachers[0]!.teacher.email, pathId: assignments[0]!.id },
      tableId: id === played.id ? table?.id : undefined,
      students: students.filter(({ classId }) => classId === id),
    }),
  );
}
