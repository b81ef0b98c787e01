import { db, type Transaction } from "../platform/db";
import { conflict, forbidden } from "../platform/http/refusal";
import { asTeacher, type Actor, type TeacherActor } from "./actor";

export function asAdmin(actor: Actor): TeacherActor {
  const teacher = asTeacher(actor);
  if (!teacher.isAdmin) throw forbidden("Only an administrator can do that.");
  return teacher;
}

/** One change at a time on all instances, so that a link is used once, an administrator always remains, and imports take turns. */
export async function lockStaff(tx: Transaction): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('pipsum.staff'))`;
}

export function changeStaff<T>(change: (tx: Transaction) => Promise<T>): Promise<T> {
  return db().$transaction(async (tx) => {
    await lockStaff(tx);
    return change(tx);
  });
}

interface Newcomer {
  email: string;
  name: string;
  passwordHash?: string;
  schoolAccount?: string;
  isAdmin?: boolean;
}

/** Makes the account, or opens a removed or imported teacher's, and uses up the invitation. Returns its id. */
export async function addTeacher(tx: Transaction, newcomer: Newcomer): Promise<string> {
  const { email } = newcomer;
  if (await tx.teacher.count({ where: { email, removedAt: null, pending: false } })) {
    throw conflict("There is already an account with that email address.");
  }
  await tx.accountLink.deleteMany({ where: { email } });
  const update = {
    passwordHash: null,
    schoolAccount: null,
    isAdmin: false,
    removedAt: null,
    pending: false,
    ...newcomer,
  };
  const { id } = await tx.teacher.upsert({ where: { email }, create: newcomer, update });
  // An import before the first account leaves the classes whose teacher it could not invite with no owner.
  if (newcomer.isAdmin) {
    const ownerless = await tx.class.findMany({ where: { teachers: { none: { role: "owner" } } } });
    await tx.classTeacher.createMany({
      data: ownerless.map((each) => ({ classId: each.id, teacherId: id, role: "owner", imported: true })),
      skipDuplicates: true,
    });
  }
  return id;
}
