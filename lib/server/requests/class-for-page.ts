import { cache } from "react";
import type { TeacherActor } from "../accounts/actor";
import { requireClass, type AuthorizedClass } from "../classes/access";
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
