import { z } from "zod";
import { db } from "../platform/db";
import { isRefusal, Refusal } from "../platform/http/refusal";
import { asTeacher, type Actor } from "./actor";
import { checkPassword } from "./check-password";
import { hashPassword, newPasswordSchema, PASSWORD_LENGTH } from "./passwords";
import { endSessionsOf } from "./sessions";

export interface Account {
  name: string;
  email: string;
  hasPassword: boolean;
}

export async function viewAccount(actor: Actor): Promise<Account> {
  const teacher = await db().teacher.findUniqueOrThrow({ where: { id: asTeacher(actor).id } });
  return { name: teacher.name, email: teacher.email, hasPassword: teacher.passwordHash !== null };
}

export async function renameAccount(actor: Actor, name: string): Promise<void> {
  await db().teacher.update({ where: { id: asTeacher(actor).id }, data: { name } });
}

export const passwordChange = z.object({
  current: z.string().max(PASSWORD_LENGTH.max),
  password: newPasswordSchema,
});

/** Asks for the current password, in case a child finds the laptop signed in. Signs out the teacher's other devices. */
export async function changePassword(actor: Actor, input: z.infer<typeof passwordChange>): Promise<void> {
  const { email } = await viewAccount(actor);
  await checkPassword(email, input.current).catch((error: unknown) => {
    if (!isRefusal(error) || error.code !== "wrongPassword") throw error;
    throw new Refusal(403, error.code, "That is not your current password.");
  });
  const passwordHash = await hashPassword(input.password);
  await db().teacher.update({ where: { id: actor.id }, data: { passwordHash, links: { deleteMany: {} } } });
  await endSessionsOf({ teacherId: actor.id }, actor.sessionId);
}
