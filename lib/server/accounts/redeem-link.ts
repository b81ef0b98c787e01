import { z } from "zod";
import { db, type Transaction } from "../platform/db";
import type { LinkKind } from "../generated/client";
import { parsed } from "../platform/http/body";
import { emailSchema, teacherNameSchema, tokenSchema } from "./fields";
import { requireLink } from "./links";
import { hashPassword, newPasswordSchema } from "./passwords";
import { endSessionsOf } from "./sessions";
import { changeStaff, addTeacher } from "./staff";
import { forgetTries, teacherKey } from "./throttle";

export interface LinkView {
  kind: LinkKind;
  /** Null for the first account, which chooses its own. */
  email: string | null;
}

export const linkInput = z.object({ token: tokenSchema });

export const redeemInput = linkInput.extend({
  password: newPasswordSchema,
  name: teacherNameSchema.optional(),
  email: emailSchema.optional(),
});

type RedeemInput = z.infer<typeof redeemInput>;

/** What a link is for. Looking does not use it up. */
export async function viewLink(token: string): Promise<LinkView> {
  const { kind, email, teacherId } = await requireLink(db(), token);
  const teacher = teacherId ? await db().teacher.findUnique({ where: { id: teacherId } }) : null;
  return { kind, email: teacher?.email ?? email };
}

async function applyLink(
  tx: Transaction,
  input: RedeemInput,
  passwordHash: string,
): Promise<{ id: string; email: string }> {
  const link = await requireLink(tx, input.token);
  if (link.teacherId) {
    await tx.accountLink.deleteMany({ where: { teacherId: link.teacherId } });
    return tx.teacher.update({
      where: { id: link.teacherId },
      data: { passwordHash, schoolAccount: null, pending: false },
    });
  }
  const name = parsed(teacherNameSchema, input.name ?? "");
  const email = link.email ?? parsed(emailSchema, input.email ?? "");
  await tx.accountLink.deleteMany({ where: { kind: "setup" } });
  return { id: await addTeacher(tx, { email, name, passwordHash, isAdmin: link.kind === "setup" }), email };
}

/** Makes the account or sets its password, and ends its sign-ins. Returns the email to sign in with. */
export async function redeemLink(input: RedeemInput): Promise<{ email: string }> {
  // Checked before the slow hash, so that someone without a link cannot keep the server busy.
  await requireLink(db(), input.token);
  const passwordHash = await hashPassword(input.password);
  const { id, email } = await changeStaff((tx) => applyLink(tx, input, passwordHash));
  await endSessionsOf({ teacherId: id });
  await forgetTries(teacherKey(email));
  return { email };
}
