import { dayOf, type Day } from "@/lib/calendar/days";
import type { Actor } from "../../accounts/actor";
import { isDayOff } from "../../assignments/counted-days";
import { isGivenTo } from "../../assignments/open-assignments";
import { currentPath } from "../../assignments/path-input";
import { summaryOf } from "../../assignments/summary";
import { calendarOf } from "../../calendar/calendar-of";
import { requireClass } from "../../classes/access";
import { toDateColumn } from "../../classes/days";
import { db } from "../../platform/db";
import { studentsIn } from "../../students/membership";
import { shortNames } from "../../students/names";
import { readClassPaths } from "./read-class-paths";
import { whereaboutsOf, type Whereabouts } from "./whereabouts";

export interface ChildOnPath extends Whereabouts {
  id: string;
  name: string;
  doneToday: boolean;
}

export interface ClassPath {
  assignmentId: string;
  minutes: number | null;
  /** Set while the path's first day is still to come. */
  startsOn: Day | null;
  dayOff: boolean;
  /** Those whom the path is for, by name. */
  children: ChildOnPath[];
}

/** Null for a class that is not on the path. */
export async function classPath(actor: Actor, classId: string, now = new Date()): Promise<ClassPath | null> {
  const ownClass = await requireClass(actor, classId, "read");
  const assignment = await currentPath(db(), classId);
  if (!assignment) return null;
  const today = dayOf(now, ownClass.timeZone);
  const { status, startsOn } = summaryOf(assignment, today);
  const everyone = await studentsIn(db(), classId);
  const students = [...shortNames(everyone)]
    .filter(([id]) => isGivenTo(assignment, id))
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
  const done = await db().pathDay.findMany({
    where: {
      studentId: { in: students.map(({ id }) => id) },
      day: toDateColumn(today),
      stonesDone: true,
      gameDone: true,
    },
    select: { studentId: true },
  });
  return {
    assignmentId: assignment.id,
    minutes: assignment.minutes,
    startsOn: status === "upcoming" ? startsOn : null,
    dayOff: isDayOff(assignment, today, await calendarOf(ownClass, now)),
    children: (await readClassPaths(students, now)).map(({ path, ...student }) => ({
      ...student,
      ...whereaboutsOf(path),
      doneToday: done.some(({ studentId }) => studentId === student.id),
    })),
  };
}
