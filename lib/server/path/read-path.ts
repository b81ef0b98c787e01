import type { Day } from "@/lib/calendar/days";
import {
  NOT_PLACED,
  rangeOfGrade,
  RECENT_DAYS,
  USUAL_MINUTES,
  type DayRecord,
  type PathChild,
  type Place,
} from "@/lib/path/child";
import { minutesFor } from "@/lib/path/day";
import type { Supports } from "@/lib/path/fact-state";
import type { FactMemory } from "@/lib/path/memory";
import { batchedRead } from "../platform/database/batched-read";
import { missing } from "../platform/http/refusal";
import { classesOfSql } from "../students/membership";

/** Null where it is left to the class's path, or to the grade. */
export type OwnRange = Record<"firstStage" | "lastStage", number | null>;

/** The path that sets a child's minutes and stages, and under which their work is filed. */
export type Leading = Record<"assignmentId" | "classId", string>;

export interface StoredPath extends PathChild {
  grade: number | null;
  leading: Leading | null;
  /** The last stage that their class offers. */
  offeredStage: number;
  /** What the teacher has set for this child alone. */
  ownRange: OwnRange;
  /** Of the child's `PathPlace`. Null while there is none. */
  revision: number | null;
}

type StoredFact = FactMemory & { fact: number };
/** A list for each column. Every stone reads all of a child's facts, and PostgreSQL writes lists faster than objects. */
type FactColumns = { [Name in keyof StoredFact]: StoredFact[Name][] };

const FACT_COLUMNS =
  "fact asked right lastOn lastRight missedOn rightDays numeralDays numeralsOn bestMs secondMs".split(" ");

function memoryAt(columns: FactColumns, at: number): FactMemory {
  return {
    asked: columns.asked[at]!,
    right: columns.right[at]!,
    lastOn: columns.lastOn[at]!,
    lastRight: columns.lastRight[at]!,
    missedOn: columns.missedOn[at] ?? null,
    rightDays: columns.rightDays[at]!,
    numeralDays: columns.numeralDays[at]!,
    numeralsOn: columns.numeralsOn[at] ?? null,
    bestMs: columns.bestMs[at] ?? null,
    secondMs: columns.secondMs[at] ?? null,
  };
}

interface Row {
  today: Day;
  grade: number | null;
  supports: Supports;
  shortDays: boolean;
  place: (Place & OwnRange & { revision: number }) | null;
  assigned: (OwnRange & Leading & { minutes: number; grade: number | null }) | null;
  facts: FactColumns | null;
  days: DayRecord[];
}

// Of the paths that a child's classes have, the one that runs and is for them leads, and of several the home class's.
const ASSIGNED_SQL = `
  SELECT json_build_object('assignmentId', a.id, 'classId', a."classId", 'grade', own.grade,
    'minutes', minutes, 'firstStage', "firstStage", 'lastStage', "lastStage")
  FROM (SELECT class.id, grade, "joinedAt" FROM ${classesOfSql("student.id")}) own
  JOIN "Assignment" a ON a."classId" = own.id AND minutes IS NOT NULL
  ORDER BY "closedAt" DESC NULLS FIRST,
    "wholeClass" OR EXISTS (SELECT FROM "AssignmentStudent" WHERE "assignmentId" = a.id AND "studentId" = student.id) DESC,
    coalesce("startsOn" > today, false), own.id <> student."classId", "joinedAt" LIMIT 1`;

const findPath = batchedRead<{ studentId: string; now: Date }, Row>(
  "path",
  { studentId: "uuid", now: "timestamptz" },
  `SELECT row_to_json(path) FROM (
    SELECT today, class.grade, "shortDays", json_build_object('keepPips', "keepPips", 'quickOff', "quickOff") AS supports,
      (SELECT row_to_json(place) FROM "PathPlace" place WHERE "studentId" = student.id) AS place,
      (${ASSIGNED_SQL}) AS assigned,
      (SELECT json_build_object(${FACT_COLUMNS.map((name) => `'${name}', array_agg("${name}")`).join(", ")})
        FROM (SELECT * FROM "FactMemory" WHERE "studentId" = student.id ORDER BY fact) memory HAVING count(*) > 0) AS facts,
      (SELECT coalesce(json_agg(recent ORDER BY day), '[]') FROM (
        SELECT day, stage, stones, "right", hasty, "stoneMs" FROM "PathDay"
        WHERE "studentId" = student.id AND stones > 0 AND day <= today ORDER BY day DESC LIMIT ${RECENT_DAYS}) recent) AS days
    FROM "Student" student JOIN "Class" class ON class.id = student."classId",
      LATERAL (SELECT (wanted.now AT TIME ZONE class."timeZone")::date AS today) local
    WHERE student.id = wanted."studentId") path`,
);

function pathOf({ today, supports, shortDays, place, assigned, facts, days, ...row }: Row): StoredPath {
  const grade = assigned?.grade ?? row.grade;
  const usual = rangeOfGrade(grade);
  const offeredStage = assigned?.lastStage ?? usual.lastStage;
  const ownRange = { firstStage: place?.firstStage ?? null, lastStage: place?.lastStage ?? null };
  const lastStage = ownRange.lastStage ?? offeredStage;
  const firstStage = Math.min(ownRange.firstStage ?? assigned?.firstStage ?? usual.firstStage, lastStage);
  const { stage, reason, since, held } = place ?? NOT_PLACED;
  return {
    ...{ today, grade, supports, days, ownRange, firstStage, lastStage, offeredStage },
    leading: assigned && { assignmentId: assigned.assignmentId, classId: assigned.classId },
    minutes: minutesFor(assigned?.minutes ?? USUAL_MINUTES, shortDays),
    place: { stage, reason, since, held },
    revision: place?.revision ?? null,
    facts: new Map(facts?.fact.map((fact, at) => [fact, memoryAt(facts, at)])),
  };
}

/** All that the planner needs of a child, with their place as it is stored. The caller has checked access. */
export async function readPath(studentId: string, now: Date): Promise<StoredPath> {
  const row = await findPath({ studentId, now });
  if (!row) throw missing("student");
  return pathOf(row);
}

/** By student. One who has just been deleted is left out. */
export async function readPaths(studentIds: string[], now: Date): Promise<Map<string, StoredPath>> {
  const rows = await Promise.all(studentIds.map((studentId) => findPath({ studentId, now })));
  return new Map(studentIds.flatMap((id, at) => (rows[at] ? [[id, pathOf(rows[at])]] : [])));
}
