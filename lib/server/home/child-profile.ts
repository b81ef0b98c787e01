import type { StudentActor } from "../accounts/actor";
import { batchedRead } from "../platform/database/batched-read";
import { missing } from "../platform/http/refusal";
import type { DiceStyle, ReadAloud } from "../generated/client";
import { namesSql } from "../students/membership";
import { shortNames, type Named } from "../students/names";

export interface Classmate {
  id: string;
  name: string;
  /** Those of the child's classes that the two share. */
  classIds: string[];
}

export interface ChildSettings {
  id: string;
  locale: string;
  diceStyle: DiceStyle;
  readAloud: ReadAloud;
  calm: boolean;
  largeTargets: boolean;
  switches: boolean;
  character: string | null;
}

const findSettings = batchedRead<{ id: string }, ChildSettings>(
  "child_settings",
  { id: "uuid" },
  `SELECT row_to_json(settings) FROM (
    SELECT id, coalesce(locale, (SELECT locale FROM "Class" WHERE id = student."classId")) AS locale,
      "diceStyle", "readAloud", calm, "largeTargets", switches, student.character
    FROM "Student" student WHERE id = wanted.id) settings`,
);

export async function childSettings({ id }: StudentActor): Promise<ChildSettings> {
  const found = await findSettings({ id });
  if (!found) throw missing("student");
  return found;
}

export interface ChildNames {
  name: string;
  /** From all the child's classes, under short names such as the sign-in page shows. */
  classmates: Classmate[];
}

const findRoster = batchedRead<{ classId: string }, Named[]>(
  "roster_names",
  { classId: "uuid" },
  namesSql('wanted."classId"'),
);

export async function childNames({ id, classIds }: StudentActor, locale: string): Promise<ChildNames> {
  const rosters = await Promise.all(classIds.map(async (classId) => (await findRoster({ classId })) ?? []));
  const names = shortNames([
    ...new Map(
      rosters
        .toReversed()
        .flat()
        .map((member) => [member.id, member]),
    ).values(),
  ]);
  const classesWith = (other: string): string[] =>
    classIds.filter((_, at) => rosters[at]?.some((member) => member.id === other));
  const classmates = [...names]
    .filter(([other]) => other !== id)
    .map(([other, name]) => ({ id: other, name, classIds: classesWith(other) }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
  return {
    name: (rosters.length > 1 ? shortNames(rosters[0] ?? []) : names).get(id) ?? "",
    classmates,
  };
}

const findFinished = batchedRead<{ id: string; game: string }, true>(
  "finished_game",
  { id: "uuid", game: "text" },
  `SELECT true FROM "Seat" seat WHERE "studentId" = wanted.id AND "completedAt" IS NOT NULL
    AND (SELECT game FROM "Table" WHERE id = seat."tableId") = wanted.game LIMIT 1`,
);

/** True until the child has played this game to its end. */
export async function isFirstGame({ id }: StudentActor, game: string): Promise<boolean> {
  return (await findFinished({ id, game })) === null;
}
