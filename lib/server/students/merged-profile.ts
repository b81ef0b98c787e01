import { sameId } from "@/lib/roster/same-child";
import type { Student } from "../generated/client";
import type { TimeInterval } from "../platform/json-columns";
import { absencesUntil, joinedAt } from "./membership";

type Dates = Pick<Student, "createdAt" | "movedAt" | "removedAt" | "absences">;

const earlier = (a: Date, b: Date): Date => (a < b ? a : b);
const later = (a: Date, b: Date): Date => (a > b ? a : b);

/** Every stretch from `since` to `now` in which this record could not sign in. */
function timesOut(student: Dates, since: Date, now: Date): TimeInterval[] {
  return [{ from: since, to: joinedAt(student) }, ...absencesUntil(student, now)];
}

/** The child was away only while neither record was in the class. */
function datesOf(
  kept: Student,
  other: Student,
  now: Date,
): Omit<Dates, "absences"> & { absences: TimeInterval[] } {
  const sameClass = kept.classId === other.classId;
  const joined = sameClass ? earlier(joinedAt(kept), joinedAt(other)) : joinedAt(kept);
  const createdAt = earlier(kept.createdAt, other.createdAt);
  const removedAt = kept.removedAt && other.removedAt && later(kept.removedAt, other.removedAt);
  const until = removedAt ?? now;
  const otherOut = sameClass ? timesOut(other, joined, until) : [{ from: joined, to: until }];
  const absences = timesOut(kept, joined, until)
    .flatMap((a) => otherOut.map((b) => ({ from: later(a.from, b.from), to: earlier(a.to, b.to) })))
    .filter(({ from, to }) => from < to);
  return { createdAt, movedAt: joined > createdAt ? joined : null, removedAt, absences };
}

export type MergedProfile = ReturnType<typeof datesOf> &
  Pick<
    Student,
    "externalId" | "canvasId" | "canvasLogin" | "section" | "formerClassIds" | "nameNumber" | "character"
  >;

/**
 * The kept record keeps its name, card and settings. It takes an ID from the other only if it has none and no
 * classmate has that one.
 */
export function mergedProfile(
  kept: Student,
  other: Student,
  classmates: Student[],
  now: Date,
): MergedProfile {
  const isFree = (id: "externalId" | "canvasId"): boolean =>
    kept[id] === null &&
    other[id] !== null &&
    !classmates.some((classmate) => sameId(classmate[id], other[id]));
  const { canvasId, canvasLogin, section } = isFree("canvasId") ? other : kept;
  const classIds = new Set([...kept.formerClassIds, ...other.formerClassIds, other.classId]);
  return {
    ...datesOf(kept, other, now),
    ...{ canvasId, canvasLogin, section },
    externalId: isFree("externalId") ? other.externalId : kept.externalId,
    character: kept.character ?? other.character,
    formerClassIds: [...classIds].filter((id) => id !== kept.classId),
    nameNumber: kept.removedAt ? null : kept.nameNumber,
  };
}
