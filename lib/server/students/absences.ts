import { z } from "zod";
import type { Student } from "../generated/client";

const absencesSchema = z.array(z.object({ from: z.coerce.date(), to: z.coerce.date() }));

/** From a child's removal until they were brought back. They could not sign in, so nothing was asked of them. */
export type Absence = z.infer<typeof absencesSchema>[number];

/** Oldest first. A removal that still lasts is in `removedAt` instead. */
export function absencesOf({ absences }: Pick<Student, "absences">): Absence[] {
  return absencesSchema.parse(absences);
}

export function absencesOnReturn(student: Pick<Student, "absences" | "removedAt">): Absence[] {
  return [
    ...absencesOf(student),
    ...(student.removedAt ? [{ from: student.removedAt, to: new Date() }] : []),
  ];
}
