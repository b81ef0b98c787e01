import { sameId } from "@/lib/roster/same-child";
import type { Enrollment, Student } from "../generated/client";
import type { TimeInterval } from "../platform/json-columns";
import { absencesUntil } from "./membership";

const earlier = (a: Date, b: Date): Date => (a < b ? a : b);
const later = (a: Date, b: Date): Date => (a > b ? a : b);

/** Every stretch from `since` to `now` in which this record was not in the class. */
function timesOut(enrollment: Enrollment, since: Date, now: Date): TimeInterval[] {
  return [{ from: since, to: enrollment.joinedAt }, ...absencesUntil(enrollment, now)];
}

/** Of two enrollments in one class. The child was away only while neither record was in it. */
export function mergedEnrollment(
  kept: Enrollment,
  other: Enrollment,
  now: Date,
): Omit<Enrollment, "absences"> & { absences: TimeInterval[] } {
  const joinedAt = earlier(kept.joinedAt, other.joinedAt);
  const leftAt = kept.leftAt && other.leftAt && later(kept.leftAt, other.leftAt);
  const otherOut = timesOut(other, joinedAt, leftAt ?? now);
  const absences = timesOut(kept, joinedAt, leftAt ?? now)
    .flatMap((a) => otherOut.map((b) => ({ from: later(a.from, b.from), to: earlier(a.to, b.to) })))
    .filter(({ from, to }) => from < to);
  return {
    ...{ ...kept, joinedAt, leftAt, absences },
    removed: kept.removed && other.removed,
    imported: kept.imported || other.imported,
    nameNumber: kept.leftAt ? null : kept.nameNumber,
  };
}

export type MergedProfile = Pick<
  Student,
  "createdAt" | "sourceId" | "externalId" | "canvasId" | "canvasLogin" | "section" | "character"
>;

/**
 * The kept record keeps its name, card and settings. It takes an ID from the other only if it has none and no
 * classmate has that one.
 */
export function mergedProfile(kept: Student, other: Student, classmates: Student[]): MergedProfile {
  const isFree = (id: "externalId" | "canvasId"): boolean =>
    kept[id] === null &&
    other[id] !== null &&
    !classmates.some((classmate) => sameId(classmate[id], other[id]));
  const { canvasId, canvasLogin, section } = isFree("canvasId") ? other : kept;
  return {
    ...{ canvasId, canvasLogin, section },
    createdAt: earlier(kept.createdAt, other.createdAt),
    sourceId: kept.sourceId ?? other.sourceId,
    externalId: isFree("externalId") ? other.externalId : kept.externalId,
    character: kept.character ?? other.character,
  };
}
