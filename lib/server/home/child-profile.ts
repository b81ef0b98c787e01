import type { StudentActor } from "../accounts/actor";
import { db } from "../platform/db";
import type { DiceStyle, ReadAloud } from "../generated/client";
import { studentsIn } from "../students/membership";
import { shortNames } from "../students/names";

export interface Classmate {
  id: string;
  name: string;
  /** Those of the child's classes that the two share. */
  classIds: string[];
}

export interface ChildProfile extends Pick<Classmate, "id" | "name"> {
  locale: string;
  diceStyle: DiceStyle;
  readAloud: ReadAloud;
  calm: boolean;
  largeTargets: boolean;
  switches: boolean;
  character: string | null;
  /** From all the child's classes, under short names such as the sign-in page shows. */
  classmates: Classmate[];
}

export async function childProfile({ id, classIds }: StudentActor): Promise<ChildProfile> {
  const { class: ownClass, ...own } = await db().student.findUniqueOrThrow({
    where: { id },
    select: {
      locale: true,
      diceStyle: true,
      readAloud: true,
      calm: true,
      largeTargets: true,
      switches: true,
      character: true,
      class: { select: { locale: true } },
    },
  });
  const rosters = await Promise.all(classIds.map((classId) => studentsIn(db(), classId)));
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
  const locale = own.locale ?? ownClass.locale;
  const classmates = [...names]
    .filter(([other]) => other !== id)
    .map(([other, name]) => ({ id: other, name, classIds: classesWith(other) }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
  return {
    ...own,
    id,
    name: (rosters.length > 1 ? shortNames(rosters[0] ?? []) : names).get(id) ?? "",
    locale,
    classmates,
  };
}

/** True until the child has played this game to its end. */
export async function isFirstGame({ id }: StudentActor, game: string): Promise<boolean> {
  const finished = await db().seat.findFirst({
    where: { studentId: id, completedAt: { not: null }, table: { game } },
    select: { position: true },
  });
  return finished === null;
}
