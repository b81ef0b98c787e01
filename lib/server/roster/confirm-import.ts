import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { lockClass } from "../classes/lock";
import { db } from "../db";
import { conflict, invalid } from "../http/refusal";
import { publish } from "../live/topics";
import { addStudents } from "../students/add-students";
import type { ConfirmInput } from "./import-input";
import { enrolledIn, planFor, readList } from "./preview-import";

export interface Imported {
  added: number;
  updated: number;
}

/** Does what the preview showed, all of it or nothing. */
export async function confirmImport(actor: Actor, classId: string, input: ConfirmInput): Promise<Imported> {
  await requireClass(actor, classId, "write");
  const roster = await readList(input);
  const imported = await db().$transaction(async (tx) => {
    await lockClass(tx, classId);
    const { plan, preview } = planFor(roster, await enrolledIn(tx, classId), input);
    // Also what stops a second confirm from adding a namesake twice.
    if (preview.basis !== input.basis) {
      throw conflict("The class’s students have changed since this preview. Check the list again.");
    }
    if (preview.needsClass) throw invalid("The list holds several classes. Pick one.");
    if (preview.problem) throw invalid(preview.problem);
    const open = plan.entries.find(({ action }) => action === "ask");
    if (open) throw invalid(`Line ${open.line} needs your choice first.`);

    for (const { id, changes } of plan.updates) await tx.student.update({ where: { id }, data: changes });
    await addStudents(tx, classId, plan.additions);
    return { added: plan.additions.length, updated: plan.updates.length };
  });
  await publish(`class:${classId}`);
  return imported;
}
