import { gameOf, presetOf, presetWithKey } from "@/lib/games";
import { gamesToAssign, nextPreset, smallGroups, type Learner } from "@/lib/reports/suggestions";
import type { Skill } from "@/lib/tutor/skills";
import type { AssignmentInput } from "../assignments/assignment-input";
import { assignmentProgress, type AssignmentProgress } from "../assignments/assignment-progress";
import { isGivenTo } from "../assignments/open-assignments";
import { currentPath } from "../assignments/path-input";
import { db } from "../platform/db";
import { skillLevels } from "../skills";
import { readFewAtATime, type ReportAccess, type ReportedStudent } from "./scope";

const RECENT_GAMES = 8;
/** A suggestion is not offered again to children who were assigned it within this time. */
const ASSIGNED_FOR_MS = 7 * 24 * 60 * 60 * 1000;

export type ClassLearner = ReportedStudent & Learner;

export async function learnersOf({ students, scope }: ReportAccess): Promise<ClassLearner[]> {
  const levels = new Map(
    await readFewAtATime(scope, async (part) => [...(await skillLevels(part.studentIds))]),
  );
  const games = await db().$queryRaw<{ studentId: string; rulesKey: string }[]>`
    SELECT student.id::text AS "studentId", (SELECT "rulesKey" FROM "Table" WHERE id = seat."tableId")
    FROM unnest(${scope.studentIds}::uuid[]) AS student(id), LATERAL (
      SELECT "tableId", "completedAt" FROM "Seat" WHERE "studentId" = student.id AND "completedAt" IS NOT NULL
      ORDER BY "completedAt" DESC LIMIT ${RECENT_GAMES}
    ) seat ORDER BY seat."completedAt" DESC`;
  const keys = new Set(games.map(({ rulesKey }) => rulesKey));
  const presets = new Map([...keys].map((key) => [key, presetWithKey(key)?.id]));
  return students.flatMap((student) => {
    const own = levels.get(student.id);
    const played = games
      .filter(({ studentId }) => studentId === student.id)
      .flatMap(({ rulesKey }) => presets.get(rulesKey) ?? []);
    return own ? [{ ...student, levels: own, played }] : [];
  });
}

export interface Suggestion {
  /** The skill to practice. Null for children who are ready for the next preset. */
  skill: Skill | null;
  presetName: string;
  members: ClassLearner[];
  /** What one click assigns, to those who do not have it still to play. Null when all of them do. */
  assignment: AssignmentInput | null;
}

/** The open games that were lately assigned to chosen children, as a suggestion assigns them. */
async function practiceUnderWay(classId: string): Promise<AssignmentProgress[]> {
  const now = new Date();
  const lately = await db().assignment.findMany({
    where: {
      classId,
      wholeClass: false,
      games: { not: null },
      createdAt: { gt: new Date(now.getTime() - ASSIGNED_FOR_MS) },
    },
    select: { id: true },
  });
  if (lately.length === 0) return [];
  const ids = lately.map(({ id }) => id);
  return (await assignmentProgress(classId, now, ids)).filter(({ status }) => status === "open");
}

/** Small groups first, most basic skill first; then those ready for more. */
export async function suggestionsFor(classId: string, learners: ClassLearner[]): Promise<Suggestion[]> {
  const given = await practiceUnderWay(classId);
  const path = await currentPath(db(), classId);
  // The path itself moves on a child who is ready for more.
  const offPath = learners.filter(({ id }) => !path || !isGivenTo(path, id));
  const ready = [...new Set(offPath.flatMap((learner) => nextPreset(learner) ?? []))].map((preset) => ({
    skill: null,
    preset,
    members: offPath.filter((learner) => nextPreset(learner) === preset),
  }));
  return [...smallGroups(learners), ...ready].flatMap(({ skill, preset: presetId, members }) => {
    const preset = presetOf(presetId);
    if (!preset) return [];
    const dice = skill && gameOf(preset.game).offersPracticeDice ? "practice" : "fair";
    const haveIt = given
      .filter((each) => each.preset === presetId && each.dice === dice)
      .flatMap(({ students }) =>
        students.filter(({ complete }) => !complete).map(({ studentId }) => studentId),
      );
    const studentIds = members.map(({ id }) => id).filter((id) => !haveIt.includes(id));
    // The child sees the title, so it is the preset's name: translated, and no word of needing help.
    const assignment: AssignmentInput = {
      preset: presetId,
      games: gamesToAssign(skill),
      dice,
      studentIds,
    };
    return [
      { skill, presetName: preset.name, members, assignment: studentIds.length > 0 ? assignment : null },
    ];
  });
}
