import { z } from "zod";
import { daySchema, type Day } from "@/lib/calendar/days";
import { LONGEST_NOTE } from "@/lib/reports/aims";
import type { Actor } from "../accounts/actor";
import { requireOwnerOf, requireStudentOf } from "../classes/access";
import { fromDateColumn, toDateColumn, today } from "../classes/days";
import { lineSchema } from "../classes/fields";
import { db } from "../platform/db";
import { conflict, invalid } from "../platform/http/refusal";

const MOST_NOTES = 500;

export const noteSchema = z.object({
  text: lineSchema("A note", LONGEST_NOTE).min(1, "Write the note first."),
  /** Today, unless it is given. */
  day: daySchema.optional(),
});

export interface DatedNote {
  id: string;
  day: Day;
  text: string;
}

/** Oldest first. The caller has checked that a teacher is asking. */
export async function notesOn(studentId: string): Promise<DatedNote[]> {
  const notes = await db().note.findMany({
    where: { studentId },
    orderBy: [{ day: "asc" }, { createdAt: "asc" }],
  });
  return notes.map(({ id, day, text }) => ({ id, text, day: fromDateColumn(day) }));
}

export async function addNote(
  actor: Actor,
  studentId: string,
  { text, day }: z.infer<typeof noteSchema>,
): Promise<{ id: string }> {
  const now = today((await requireStudentOf(actor, studentId, "write")).class.timeZone);
  if (day && day > now) throw invalid("That day has not come yet.");
  if ((await db().note.count({ where: { studentId } })) >= MOST_NOTES)
    throw conflict(`A child can have at most ${MOST_NOTES} notes. Delete an old one first.`);
  return db().note.create({
    data: { studentId, teacherId: actor.id, text, day: toDateColumn(day ?? now) },
    select: { id: true },
  });
}

export async function deleteNote(actor: Actor, noteId: string): Promise<void> {
  await requireOwnerOf(actor, "note", noteId, (where) => db().note.findUnique({ where }));
  await db().note.deleteMany({ where: { id: noteId } });
}
