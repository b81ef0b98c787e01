import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db } from "../platform/db";
import { conflict, invalid } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { addStudents } from "../students/add-students";
import { lockRoster } from "../students/lock-roster";
import { changeStudent } from "../students/update-student";
import type { ConfirmInput } from "./import-input";
import { enrolledIn, planFor } from "./preview-import";
import { readAside } from "./read-aside";

export interface Imported {
  added: number;
  updated: number;
}

/** Does what the preview showed, all of it or nothing. */
export async function confirmImport(actor: Actor, classId: string, input: ConfirmInput): Promise<Imported> {
  await requireClass(actor, classId, "write");
  const roster = await readAside("classList", input);
  const imported = await db().$transaction(async (tx) => {
    await lockRoster(tx, classId);
    const enrolled = await enrolledIn(tx, classId);
    const { plan, preview } = planFor(roster, enrolled, input);
    // Also what stops a second confirm from adding a namesake twice.
    if (preview.basis !== input.basis) {
      throw conflict("The class’s students have changed since this preview. Check the list again.");
    }
    if (preview.needsClass) throw invalid("The list holds several classes. Pick one.");
    if (preview.problem) throw invalid(preview.problem);
    const open = plan.entries.find(({ action }) => action === "ask");
    if (open) throw invalid(`Line ${open.line} needs your choice first.`);

    for (const student of enrolled) {
      const update = plan.updates.find(({ id }) => id === student.id);
      if (update) await changeStudent(tx, student, update.changes);
    }
    await addStudents(tx, classId, plan.additions);
    return {
      added: plan.additions.length,
      updated: plan.entries.filter(({ action }) => action === "update").length,
    };
  });
  await publish(`class:${classId}`);
  return imported;
}
