import { db, type Transaction } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { conflict, forbidden, missing } from "../platform/http/refusal";
import type { Actor } from "./actor";
import { issueLink } from "./links";
import { endSessionsOf } from "./sessions";
import { asAdmin, changeStaff } from "./staff";

export interface Staff {
  teachers: {
    id: string;
    name: string;
    email: string;
    isAdmin: boolean;
    seesSchool: boolean;
    pending: boolean;
    ownedClasses: number;
  }[];
  invitations: { id: string; email: string }[];
}

export async function listStaff(actor: Actor): Promise<Staff> {
  asAdmin(actor);
  const teachers = await db().teacher.findMany({
    where: { removedAt: null },
    orderBy: { name: "asc" },
    include: { _count: { select: { classes: { where: { role: "owner" } } } } },
  });
  const invitations = await db().accountLink.findMany({
    where: { kind: "invitation", expiresAt: { gt: new Date() } },
    orderBy: { email: "asc" },
  });
  return {
    teachers: teachers.map(({ id, name, email, isAdmin, seesSchool, pending, _count }) => ({
      id,
      name,
      email,
      isAdmin,
      seesSchool,
      pending,
      ownedClasses: _count.classes,
    })),
    // An imported teacher is listed with the others.
    invitations: invitations
      .filter(({ email }) => !teachers.some((teacher) => teacher.email === email))
      .map(({ id, email }) => ({ id, email: email ?? "" })),
  };
}

export async function inviteTeacher(actor: Actor, email: string): Promise<{ path: string }> {
  asAdmin(actor);
  if (await db().teacher.count({ where: { email, removedAt: null, pending: false } })) {
    throw conflict("That teacher already has an account. Make a reset link for a forgotten password.");
  }
  return { path: await issueLink({ kind: "invitation", email }) };
}

export async function withdrawInvitation(actor: Actor, id: string): Promise<void> {
  asAdmin(actor);
  const where = { id: checkedId(id, "invitation"), kind: "invitation" as const };
  if ((await db().accountLink.deleteMany({ where })).count === 0) throw missing("invitation");
}

async function requireTeacher(tx: Transaction, id: string): Promise<void> {
  const where = { id: checkedId(id, "teacher"), removedAt: null };
  if ((await tx.teacher.count({ where })) === 0) throw missing("teacher");
}

export async function issueResetLink(actor: Actor, teacherId: string): Promise<{ path: string }> {
  asAdmin(actor);
  await requireTeacher(db(), teacherId);
  return { path: await issueLink({ kind: "reset", teacherId }) };
}

/** An administrator can change only other teachers, so the school can never lose its last administrator. */
function changeColleague(
  actor: Actor,
  teacherId: string,
  change: (tx: Transaction) => Promise<unknown>,
): Promise<unknown> {
  if (asAdmin(actor).id === teacherId) throw conflict("Another administrator must do that for you.");
  return changeStaff(async (tx) => {
    if ((await tx.teacher.count({ where: { id: actor.id, isAdmin: true } })) === 0) {
      throw forbidden("Only an administrator can do that.");
    }
    await requireTeacher(tx, teacherId);
    return change(tx);
  });
}

export async function setAdmin(actor: Actor, teacherId: string, isAdmin: boolean): Promise<void> {
  await changeColleague(actor, teacherId, async (tx) => {
    // An administrator who cannot sign in could leave the school with none who can.
    if (isAdmin && (await tx.teacher.count({ where: { id: teacherId, pending: true } })))
      throw conflict("That teacher has not accepted their invitation yet.");
    await tx.teacher.update({ where: { id: teacherId }, data: { isAdmin } });
  });
}

export async function setSeesSchool(actor: Actor, teacherId: string, seesSchool: boolean): Promise<void> {
  await changeColleague(actor, teacherId, (tx) =>
    tx.teacher.update({ where: { id: teacherId }, data: { seesSchool } }),
  );
}

/** The classes that the teacher owns pass, with all their work, to the successor. */
export async function removeTeacher(actor: Actor, teacherId: string, successorId = actor.id): Promise<void> {
  await changeColleague(actor, teacherId, async (tx) => {
    if (successorId === teacherId) throw conflict("Choose another teacher to take the classes.");
    await requireTeacher(tx, successorId);
    const owned = await tx.classTeacher.findMany({ where: { teacherId, role: "owner" } });
    const classIds = owned.map((place) => place.classId);
    await tx.classTeacher.deleteMany({
      where: { OR: [{ teacherId }, { teacherId: successorId, classId: { in: classIds } }] },
    });
    await tx.classTeacher.createMany({ data: owned.map((place) => ({ ...place, teacherId: successorId })) });
    const { email } = await tx.teacher.findUniqueOrThrow({ where: { id: teacherId } });
    await tx.accountLink.deleteMany({ where: { OR: [{ teacherId }, { email }] } });
    await tx.teacher.update({
      where: { id: teacherId },
      data: {
        removedAt: new Date(),
        isAdmin: false,
        seesSchool: false,
        passwordHash: null,
        schoolAccount: null,
      },
    });
  });
  await endSessionsOf({ teacherId });
}
