import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { statusOn } from "../assignments/open-assignments";
import { db } from "../platform/db";
import { rulesOf } from "../platform/json-columns";
import { addStudents, PERSON_FIELDS, type Person } from "../students/add-students";
import { studentsIn } from "../students/membership";
import { requireClass } from "./access";
import { insertClass, type CreatedClass } from "./create-class";
import { today } from "./days";
import { classFields } from "./fields";

export const copyClassSchema = z.object({ name: classFields.name, withStudents: z.boolean().optional() });

/** Settings and whole-class assignments, without dates. Students come as new children, with new pictures and no work. */
export async function copyClass(
  actor: Actor,
  classId: string,
  input: z.infer<typeof copyClassSchema>,
): Promise<CreatedClass> {
  const { timeZone, locale, schoolDays, grade, sounds } = await requireClass(actor, classId, "write");
  return db().$transaction(async (tx) => {
    const copy = await insertClass(tx, actor.id, {
      name: input.name,
      timeZone,
      locale,
      schoolDays,
      grade,
      sounds,
    });
    const assignments = await tx.assignment.findMany({
      where: { classId, wholeClass: true },
      omit: { id: true, closures: true },
      orderBy: { createdAt: "asc" },
    });
    const start = Date.now() - assignments.length;
    await tx.assignment.createMany({
      data: assignments.map((each, order) => ({
        ...each,
        classId: copy.id,
        rules: rulesOf(each),
        createdAt: new Date(start + order),
        startsOn: null,
        dueOn: null,
        closedAt: statusOn(today(timeZone), each) === "closed" ? new Date(start + order) : null,
      })),
    });
    if (input.withStudents) {
      const students = (await studentsIn(tx, classId)).map(
        (member) => Object.fromEntries(PERSON_FIELDS.map((field) => [field, member[field]])) as Person,
      );
      await addStudents(tx, copy.id, students);
    }
    return copy;
  });
}
