import { z } from "zod";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { ClassRole } from "../generated/client";
import { checkedId } from "../platform/http/ids";
import { conflict, invalid } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { requireClass } from "./access";
import { lockClass } from "./lock";

export const classTeacherSchema = z.object({
  email: z.string().trim().toLowerCase().min(1, "Give your colleague's email.").max(254),
  role: z.enum(ClassRole),
});

export interface ClassColleague {
  id: string;
  name: string;
  email: string;
  role: ClassRole;
}

export async function listClassTeachers(actor: Actor, classId: string): Promise<ClassColleague[]> {
  await requireClass(actor, classId, "read");
  const places = await db().classTeacher.findMany({
    where: { classId, teacher: { removedAt: null } },
    select: { role: true, teacher: { select: { id: true, name: true, email: true } } },
    orderBy: [{ role: "asc" }, { teacher: { name: "asc" } }],
  });
  return places.map(({ role, teacher }) => ({ ...teacher, role }));
}

async function setPlace(classId: string, teacherId: string, role: ClassRole | null): Promise<void> {
  await db().$transaction(async (tx) => {
    await lockClass(tx, classId);
    await tx.classTeacher.deleteMany({ where: { classId, teacherId } });
    if (role) await tx.classTeacher.create({ data: { classId, teacherId, role } });
    const owners = await tx.classTeacher.count({
      where: { classId, role: "owner", teacher: { removedAt: null } },
    });
    if (owners === 0) throw conflict("A class needs an owner. Make a colleague an owner first.");
  });
  await publish(`teacher:${teacherId}`);
}

/** Adds a colleague who has an account, or changes their role. */
export async function setClassTeacher(
  actor: Actor,
  classId: string,
  { email, role }: z.infer<typeof classTeacherSchema>,
): Promise<void> {
  await requireClass(actor, classId, "own");
  const teacher = await db().teacher.findFirst({ where: { email, removedAt: null } });
  if (!teacher) throw invalid("No teacher here has that email. Your administrator can invite them.");
  await setPlace(classId, teacher.id, role);
}

/** An owner removes anyone, and anyone can leave. */
export async function removeClassTeacher(actor: Actor, classId: string, teacherId: string): Promise<void> {
  await requireClass(actor, classId, teacherId === actor.id ? "read" : "own");
  await setPlace(classId, checkedId(teacherId, "teacher"), null);
}
