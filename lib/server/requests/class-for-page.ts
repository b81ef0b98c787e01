import { redirect } from "next/navigation";
import { cache } from "react";
import { promptsAddress } from "@/lib/reports/addresses";
import type { TeacherActor } from "../accounts/actor";
import { requireClass, type AuthorizedClass } from "../classes/access";
import { db } from "../platform/db";
import { studentsEverIn } from "../students/membership";
import { orNotFound, teacherForPage } from "./page";

export interface ClassParams {
  params: Promise<{ classId: string }>;
}

interface ClassPage {
  actor: TeacherActor;
  current: AuthorizedClass;
  canWrite: boolean;
  /** The class's own address. */
  base: string;
}

/** Looked up once for a page and the class's layout. */
export const classForPage = cache(async (classId: string): Promise<ClassPage> => {
  const actor = await teacherForPage();
  const current = await orNotFound(requireClass(actor, classId, "read"));
  return { actor, current, canWrite: current.role !== "coach", base: `/teach/classes/${current.id}` };
});

/** A child who has left has no page in the class any more, only the work that they did up to then. */
export async function leadLeaverToWork(classId: string, studentId: string): Promise<void> {
  const hasLeft = (await studentsEverIn(db(), classId)).some(({ id, leftAt }) => id === studentId && leftAt);
  if (hasLeft) redirect(promptsAddress(classId, { student: studentId }));
}
