import { classAddress, withQuery } from "@/lib/reports/addresses";
import { homeAddress } from "@/lib/reports/links";
import type { Actor } from "../accounts/actor";
import { classCodeInput } from "../accounts/find-class";
import { idSchema } from "./fields";
import { db } from "../platform/db";

/**
 * Where a class's or an assignment's link leads: its own children to the work, its teachers to its page, and anyone else to
 * the class's sign-in. It tells a stranger nothing of whether the code exists.
 */
export async function followLink(actor: Actor | null, typedCode: string, typedId?: string): Promise<string> {
  const code = classCodeInput.safeParse({ code: typedCode }).data?.code.replace(/\W/g, "") ?? "";
  const assignmentId = idSchema.safeParse(typedId).data;
  const isOwn =
    actor?.role === "student"
      ? { id: { in: actor.classIds } }
      : { teachers: { some: { teacherId: actor?.id } } };
  const found = actor && (await db().class.findFirst({ where: { code, ...isOwn }, select: { id: true } }));
  if (!found) return withQuery("/", { class: code, open: assignmentId });
  return actor.role === "student"
    ? homeAddress(assignmentId)
    : classAddress(found.id, assignmentId && `assignments/${assignmentId}`);
}
