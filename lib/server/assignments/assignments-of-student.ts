import { dayOf } from "@/lib/calendar/days";
import { calendarOf } from "../calendar/calendar-of";
import { readPath } from "../path/read-path";
import { isDayOff } from "./counted-days";
import { isGivenTo } from "./open-assignments";
import { loadProgress, type Progress } from "./progress";
import { readOwnClasses } from "./read-own-classes";
import { summariesOf, type AssignmentSummary } from "./summary";

export interface StudentAssignment extends AssignmentSummary, Progress {
  /** Daily questions on a day without school: they can be played, but are not asked for. */
  dayOff: boolean;
}

/** Daily work is due today. */
const dueOf = ({ games, dueOn }: StudentAssignment, today: string): string =>
  games === null ? today : (dueOn ?? "9999");

/** The open assignments of all the child's classes: what is still to do first, the soonest due ahead. The caller has checked access. */
export async function assignmentsOfStudent(
  studentId: string,
  now = new Date(),
): Promise<StudentAssignment[]> {
  const all: (StudentAssignment & { due: string })[] = [];
  for (const { group, stay, assignments } of await readOwnClasses(studentId)) {
    const today = dayOf(now, group.timeZone);
    const open = summariesOf(assignments, today).filter(
      (each) => each.status === "open" && isGivenTo(each, studentId),
    );
    if (open.length === 0) continue;
    const calendar = await calendarOf(group, now);
    const progressIn = await loadProgress(open, [stay], calendar);
    for (const each of open) {
      const assignment = { ...each, ...progressIn(each)(studentId), dayOff: isDayOff(each, today, calendar) };
      all.push({ ...assignment, due: dueOf(assignment, today) });
    }
  }
  const paths = all.filter(({ minutes }) => minutes !== null);
  const leading = paths.length > 1 ? (await readPath(studentId, now)).leading?.assignmentId : paths[0]?.id;
  return all
    .filter(({ id, minutes }) => minutes === null || id === leading)
    .sort(
      (a, b) =>
        Number(a.complete) - Number(b.complete) ||
        Number(a.dayOff) - Number(b.dayOff) ||
        a.due.localeCompare(b.due),
    );
}
