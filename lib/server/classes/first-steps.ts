import { db } from "../platform/db";

export type FirstStep = "students" | "assignment" | "cards";

/** What a new class still needs before its first lesson; null once it is ready or in use. The caller has checked access. */
export async function nextStepOf(classId: string): Promise<FirstStep | null> {
  const [row] = await db().$queryRaw<{ step: FirstStep | null }[]>`
    SELECT CASE
      WHEN "archivedAt" IS NOT NULL OR EXISTS (SELECT 1 FROM "Table" WHERE "classId" = class.id) THEN NULL
      WHEN NOT EXISTS (SELECT 1 FROM "Enrollment" WHERE "classId" = class.id) THEN 'students'
      WHEN NOT EXISTS (SELECT 1 FROM "Assignment" WHERE "classId" = class.id) THEN 'assignment'
      WHEN "cardsAddress" IS NULL THEN 'cards'
    END AS step
    FROM "Class" class WHERE id = ${classId}::uuid`;
  return row?.step ?? null;
}
