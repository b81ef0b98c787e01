import type { Actor } from "../accounts/actor";
import { requireClass } from "../classes/access";
import { today } from "../classes/days";
import { db } from "../platform/db";
import { missing } from "../platform/http/refusal";
import { record } from "../privacy/record";
import { studentsEverIn, type Member } from "../students/membership";
import { distinctNames, fullName } from "../students/names";
import { attemptsFile } from "./attempts-file";
import { aimsFile, checkupsFile } from "./checkup-files";
import { csvResponse, type Pages } from "./csv";
import type { ExportChoices, ExportJob } from "./export-job";
import { factsFile } from "./facts-file";
import { assignmentHeadings } from "./headings";
import { canvasFile, moodleFile, studentsFile } from "./mark-files";
import { weeksFile } from "./weeks-file";

const FILES = new Map<string, (job: ExportJob) => Pages>([
  ["students", studentsFile],
  ["attempts", attemptsFile],
  ["facts", factsFile],
  ["weeks", weeksFile],
  ["checkups", checkupsFile],
  ["aims", aimsFile],
  ["canvas", canvasFile],
  ["moodle", moodleFile],
]);

/** These keep the children who have left, with their work up to then. The rest tell of the present, or fill a gradebook. */
const OF_THE_PAST = ["students", "attempts", "weeks", "checkups"];

/** In a gradebook's order. Sorted here, since the two databases collate differently. */
async function studentsOf(classId: string, withLeavers = false): Promise<Member[]> {
  const students = (await studentsEverIn(db(), classId)).filter(({ leftAt }) => withLeavers || !leftAt);
  const sortName = ({ givenName, familyName }: Member): string => `${familyName} ${givenName}`.trim();
  return students.sort((a, b) => sortName(a).localeCompare(sortName(b), "en") || (a.id < b.id ? -1 : 1));
}

export async function exportClass(
  actor: Actor,
  classId: string,
  kind: string,
  choices: ExportChoices,
): Promise<Response> {
  const { name, timeZone } = await requireClass(actor, classId, "read");
  const file = FILES.get(kind);
  if (!file) throw missing("kind of export");
  if (choices.assignment && !(await db().assignment.count({ where: { id: choices.assignment, classId } }))) {
    throw missing("assignment");
  }
  const students = (await studentsOf(classId, OF_THE_PAST.includes(kind))).filter(
    ({ id }) => id === (choices.student ?? id),
  );
  if (choices.student && students.length === 0) throw missing("student");
  await record(db(), actor, "exported", `${name} (${kind})`, choices.student);
  const pages = file({ ...choices, classId, timeZone, students });
  return csvResponse(`${name} ${kind} ${choices.week ?? today(timeZone)}.csv`, pages);
}

export interface ExportOverview {
  studentCount: number;
  /** Newest first. */
  assignments: { id: string; title: string }[];
  /** Names of those whom Moodle cannot match, and of those whom Canvas can match only by name. */
  withoutSchoolId: string[];
  withoutAnyId: string[];
}

export async function exportOverview(actor: Actor, classId: string): Promise<ExportOverview> {
  await requireClass(actor, classId, "read");
  const students = await studentsOf(classId);
  const names = distinctNames(students);
  const nameOf = (student: Member): string => names.get(student.id) ?? fullName(student);
  const withoutSchoolId = students.filter(({ externalId }) => !externalId);
  return {
    studentCount: (await studentsOf(classId, true)).length,
    assignments: [...(await assignmentHeadings(classId))].map(([id, title]) => ({ id, title })).reverse(),
    withoutSchoolId: withoutSchoolId.map(nameOf),
    withoutAnyId: withoutSchoolId
      .filter(({ canvasId, canvasLogin }) => !canvasId && !canvasLogin)
      .map(nameOf),
  };
}
