import { randomUUID } from "node:crypto";
import { z } from "zod";
import { dayOf } from "@/lib/calendar/days";
import { giveWay } from "@/lib/pacing/give-way";
import type { ChildQuestion } from "@/lib/roster/school/match-children";
import { classKey } from "@/lib/roster/school/match-classes";
import { planSchool, type Planned } from "@/lib/roster/school/plan";
import { MAX_EXPORT_BYTES, type SchoolList } from "@/lib/roster/school/types";
import type { CHANGE_WORDS } from "@/lib/roster/school/words";
import { ENCODINGS, UnreadableList, type Encoding } from "@/lib/roster/types";
import { lockStaff } from "../accounts/staff";
import { checkTimeZone } from "../classes/create-class";
import { classFields } from "../classes/fields";
import { db, type Transaction } from "../platform/db";
import { Refusal } from "../platform/http/refusal";
import { publish, type Topic } from "../platform/topics";
import { releaseSeats } from "../play/manage-table";
import { readAside, refusalOf } from "../roster/read-aside";
import { applyPlan, classesToNumber, type Invitation } from "./apply-plan";
import { readKnown, versionOfKnown } from "./read-known";
import { usualTimeZone } from "./usual-time-zone";

/** Room for the largest export in base64, and the choices beside it. */
export const MAX_SCHOOL_BODY_BYTES = Math.ceil(1.5 * MAX_EXPORT_BYTES);
const TIMEOUT = { timeout: 10 * 60_000 };

const names = z.array(z.string().max(600)).max(10_000).optional();

export const schoolImportSchema = z.object({
  files: z
    .array(z.object({ name: z.string().max(500), base64: z.string() }))
    .min(1, "Choose the export’s files.")
    .max(50),
  dryRun: z.boolean().optional(),
  /** Goes ahead although many children would leave a class. */
  confirm: z.boolean().optional(),
  addOnly: z.boolean().optional(),
  schools: names,
  grades: names,
  classes: names,
  without: names,
  answers: z.record(z.string().max(600), z.string().max(36)).optional(),
  unsure: z.enum(["same", "new"], "Answer “same” or “new”.").optional(),
  encoding: z.enum(Object.keys(ENCODINGS) as Encoding[], "Pipsum does not know that encoding.").optional(),
  domain: z
    .string()
    .regex(/^[\w-]+(\.[\w-]+)+$/, "A domain looks like school.example.")
    .max(100)
    .optional(),
  /** Of the classes that it makes. */
  timeZone: classFields.timeZone.optional(),
});

export type SchoolImport = z.infer<typeof schoolImportSchema>;

export interface ImportReport {
  format: string;
  /** What the file holds, of the classes chosen. */
  classes: number;
  students: number;
  teachers: number;
  /** The sum of `counts`. */
  changes: number;
  counts: Record<keyof typeof CHANGE_WORDS, number>;
  /** Every class in the file, to choose from. */
  listed: {
    key: string;
    name: string;
    school: string | null;
    grade: string | null;
    students: number;
    teachers: string[];
  }[];
  /** The names of the classes to be archived. */
  archived: string[];
  leaving: number;
  needsConfirming: boolean;
  questions: ChildQuestion[];
  notes: string[];
  invitations: Invitation[];
}

function reportOf(
  list: SchoolList,
  { plan, chosen, questions, leaving, many, notes }: Planned,
): ImportReport {
  const counts = {
    classesAdded: plan.newClasses.length,
    classesLinked: plan.linkedClasses.length + plan.revivedClasses.length,
    classesArchived: plan.closedClasses.length,
    studentsAdded: plan.newStudents.length,
    studentsChanged: plan.changedStudents.length,
    enrollmentsAdded: plan.opened.length,
    enrollmentsEnded: plan.ended.length,
    teachersInvited: plan.newTeachers.length,
    classesRestaffed: plan.places.length,
  };
  const isWhole = chosen.length === list.classes.length;
  return {
    ...{ format: list.format, counts, leaving, questions, notes, needsConfirming: many, invitations: [] },
    classes: chosen.length,
    students: isWhole
      ? list.students.size
      : new Set(chosen.flatMap(({ studentIds }) => [...studentIds])).size,
    teachers: new Set(chosen.flatMap(({ teachers }) => [...teachers.keys()])).size,
    changes: Object.values(counts).reduce((sum, count) => sum + count, 0),
    archived: plan.closedClasses.map(({ name }) => name),
    listed: list.classes.map((group) => ({
      ...{
        key: classKey(group),
        name: group.name,
        school: group.school,
        grade: group.grade,
        students: group.studentIds.size,
      },
      teachers: [...group.teachers.keys()].map((id) => list.teachers.get(id)?.name ?? ""),
    })),
  };
}

function checkSettled(
  { questions: [first, ...more], leaving, many }: Planned,
  { confirm }: SchoolImport,
): void {
  if (first) {
    const [record] = first.candidates;
    const message = `Nothing was changed. ${first.where}: is ${first.name} the ${record?.name} in ${record?.className}?${more.length > 0 ? ` There are ${more.length} more such questions.` : ""} Answer on the Admin page, or with --unsure same or --unsure new.`;
    throw new Refusal(409, "unsure", message);
  }
  if (many && !confirm) {
    const message = `Nothing was changed. This file would end the enrollments of ${leaving} children at once. If it is a new year’s, or that is right, confirm it (--confirm). If it lists only part of the school, add without ending any (--add-only).`;
    throw new Refusal(409, "endsMany", message);
  }
}

async function run(input: SchoolImport, now: Date): Promise<ImportReport> {
  const timeZone = input.timeZone ?? (await usualTimeZone());
  await checkTimeZone(timeZone);
  const list = await readAside("schoolList", { ...input, today: dayOf(now, timeZone) });
  const planFrom = async (tx: Transaction): Promise<Planned & { toNumber: string[] }> => {
    const known = await readKnown(tx);
    const planned = planSchool(list, known, input, randomUUID);
    return { ...planned, toNumber: classesToNumber(planned.plan, known) };
  };
  // Planned first outside any transaction, so that a night with nothing new keeps no child waiting.
  const version = await versionOfKnown(db());
  const seen = await planFrom(db());
  const preview = reportOf(list, seen);
  if (input.dryRun) return preview;
  checkSettled(seen, input);
  if (preview.changes === 0) return preview;

  // Moves that have waited for the plan, or for the transaction, must not also wait for what follows it.
  await giveWay();
  const { planned, invitations } = await db().$transaction(async (tx) => {
    await lockStaff(tx);
    const isStale = (await versionOfKnown(tx)) !== version;
    const locked = isStale ? await planFrom(tx) : seen;
    checkSettled(locked, input);
    return { planned: locked, invitations: await applyPlan(tx, locked, timeZone, now) };
  }, TIMEOUT);
  await giveWay();
  const { opened, ended } = planned.plan;
  await releaseSeats(ended);
  await publish(...new Set([...opened, ...ended].map(({ classId }): Topic => `class:${classId}`)));
  return { ...reportOf(list, planned), invitations };
}

/** All or nothing. The caller has checked that an administrator, or someone at the command line, is asking. */
export function importSchool(input: SchoolImport, now = new Date()): Promise<ImportReport> {
  return run(input, now).catch((error: unknown) => {
    // From the plan, when a class or school that was chosen is not in the file.
    throw error instanceof UnreadableList ? refusalOf(error) : error;
  });
}
