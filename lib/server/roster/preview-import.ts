import { createHash } from "node:crypto";
import { planImport, type Plan, type PlanEntry } from "@/lib/roster/plan";
import { MAX_CLASS_SIZE, type Enrolled, type Roster } from "@/lib/roster/types";
import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { db, type Transaction } from "../platform/db";
import { enrollmentsIn, isHeldBy } from "../students/membership";
import { distinctNames } from "../students/names";
import type { PreviewInput } from "./import-input";
import { readAside } from "./read-aside";
import type { ClassList } from "./readers";

export interface ImportPreview extends Omit<Roster, "students" | "skipped"> {
  /** True until the teacher has picked one of `classes`. */
  needsClass: boolean;
  entries: PlanEntry[];
  skippedNotShown: number;
  /** Students of the class whom the list leaves out. They stay. */
  notListed: number;
  /** Their names. */
  missing: string[];
  /** A hash of the class's students at the preview. Confirming sends it back, and is refused if they have changed. */
  basis: string;
}

/** The class's students, with those who were removed from it or moved out of it. */
export async function enrolledIn(client: Transaction, classId: string): Promise<Enrolled[]> {
  const students = await enrollmentsIn(client, classId);
  const names = distinctNames(students.filter(({ leftAt }) => !leftAt));
  return students.map((student) => {
    const { id, givenName, familyName, nickname, externalId, canvasId, canvasLogin, section } = student;
    return {
      ...{ id, givenName, familyName, nickname, externalId, canvasId, canvasLogin, section },
      removed: !names.has(id),
      moved: !isHeldBy(classId, student),
      shownAs: names.get(id),
    };
  });
}

export function planFor(
  { students, skipped, studentCount, skippedCount, ...roster }: ClassList,
  enrolled: Enrolled[],
  { options, answers }: PreviewInput,
): { plan: Plan; preview: ImportPreview } {
  const needsClass = roster.classes.length > 0 && options.className === undefined && !options.allClasses;
  let problem = needsClass ? null : roster.problem;
  if (!needsClass && studentCount > MAX_CLASS_SIZE) {
    problem ??= `The list has ${studentCount} students, and a class holds at most ${MAX_CLASS_SIZE}.`;
  }
  const plan = planImport(
    { ...roster, students: needsClass || problem ? [] : students, skipped: needsClass ? [] : skipped },
    enrolled,
    answers,
  );
  const present = enrolled.filter(({ removed }) => !removed).length;
  if (present + plan.additions.length > MAX_CLASS_SIZE) {
    problem ??= `A class holds at most ${MAX_CLASS_SIZE} students, and this would make ${present + plan.additions.length}.`;
  }
  const preview = {
    ...roster,
    problem,
    needsClass,
    entries: plan.entries,
    skippedNotShown: needsClass ? 0 : skippedCount - skipped.length,
    notListed: plan.missing.length,
    missing: plan.missing,
    basis: createHash("sha256").update(JSON.stringify(enrolled)).digest("base64url"),
  };
  return { plan, preview };
}

/** Stores nothing, not even the list. */
export async function previewImport(
  actor: Actor,
  classId: string,
  input: PreviewInput,
): Promise<ImportPreview> {
  await requireClass(actor, classId, "write");
  return planFor(await readAside("classList", input), await enrolledIn(db(), classId), input).preview;
}
