import { dayOf } from "@/lib/calendar/days";
import { namesAreClose } from "@/lib/roster/likeness";
import { idsDiffer, nameKey, shareAnId } from "@/lib/roster/same-child";
import type { Actor } from "../accounts/actor";
import type { AuthorizedStudent } from "../classes/access";
import { writableClasses } from "../classes/list-classes";
import { db } from "../platform/db";
import { listStudents } from "./list-students";
import { recordsOf } from "./membership";
import { spareSeats } from "./merge-rows";
import { profileAfterMerge, requireRecords } from "./merge-students";
import { fullName } from "./names";

export interface RecordSummary {
  name: string;
  /** The class's name, or that the record is removed from it. */
  place: string;
  externalId: string | null;
  games: number;
  questions: number;
  /** A day in the class's time zone. */
  lastAnswered: string | null;
}

export interface MergePreview {
  kept: RecordSummary;
  other: RecordSummary;
  merged: RecordSummary;
  /** Signs that these are two children. */
  warnings: string[];
}

export interface MergeChoice {
  id: string;
  name: string;
  /** Null for this class's students. */
  elsewhere: string | null;
}

/** The class's records, and those in the teacher's other classes that have the name or ID of one of them. */
export async function mergeChoices(actor: Actor, classId: string): Promise<MergeChoice[]> {
  const classes = await writableClasses(actor);
  const here = await recordsOf(db(), classId);
  const others = await db().student.findMany({
    where: { classId: { in: classes.map(({ id }) => id), not: classId } },
    orderBy: [{ givenName: "asc" }, { id: "asc" }],
  });
  const names = new Set(here.map(nameKey));
  const alike = others
    .filter(({ id }) => !here.some((own) => own.id === id))
    .filter((other) => names.has(nameKey(other)) || here.some((own) => shareAnId(own, other)));
  return [
    ...(await listStudents(actor, classId))
      .filter(({ held }) => held)
      .map(({ id, name, removed }) => ({
        id,
        name: removed && !name.includes("(removed") ? `${name}, removed` : name,
        elsewhere: null,
      })),
    ...alike.map((other) => ({
      id: other.id,
      name: fullName(other),
      elsewhere: classes.find(({ id }) => id === other.classId)?.name ?? "",
    })),
  ];
}

async function summaryOf(student: AuthorizedStudent, workOf: string[]): Promise<RecordSummary> {
  const { name: className, timeZone } = student.class;
  const studentId = { in: workOf };
  const { _count, _max } = await db().prompt.aggregate({
    where: { studentId },
    _count: true,
    _max: { at: true },
  });
  return {
    name: fullName(student),
    place: student.leftAt ? `Removed from ${className}` : className,
    externalId: student.externalId,
    games: await db().table.count({ where: { seats: { some: { studentId } } } }),
    questions: _count,
    lastAnswered: _max.at && dayOf(_max.at, timeZone),
  };
}

/** Stores nothing. */
export async function previewMerge(actor: Actor, keptId: string, otherId: string): Promise<MergePreview> {
  const [kept, other] = await requireRecords(actor, keptId, otherId);
  const together = await spareSeats(db(), { keptId: kept.id, otherId: other.id });
  const merged = {
    ...kept,
    leftAt: other.leftAt && kept.leftAt,
    ...(await profileAfterMerge(db(), kept, other)),
  };
  return {
    kept: await summaryOf(kept, [kept.id]),
    other: await summaryOf(other, [other.id]),
    merged: await summaryOf(merged, [kept.id, other.id]),
    warnings: [
      !namesAreClose(kept, other) && "Their names differ.",
      idsDiffer(kept, other) && "They have different IDs.",
      together.length > 0 && "They have sat at the same game.",
    ].flatMap((warning) => warning || []),
  };
}
