import type { StudentActor } from "../accounts/actor";
import { db } from "../platform/db";
import type { DiceStyle, ReadAloud } from "../generated/client";
import { studentsIn } from "../students/membership";
import { shortNames } from "../students/names";

export interface Classmate {
  id: string;
  name: string;
}

export interface ChildProfile extends Classmate {
  locale: string;
  diceStyle: DiceStyle;
  readAloud: ReadAloud;
  calm: boolean;
  largeTargets: boolean;
  switches: boolean;
  character: string | null;
  /** The same short names that the class's sign-in page shows. */
  classmates: Classmate[];
}

export async function childProfile({ id, classId }: StudentActor): Promise<ChildProfile> {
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
  const names = shortNames(await studentsIn(db(), classId));
  const locale = own.locale ?? ownClass.locale;
  const classmates = [...names]
    .filter(([other]) => other !== id)
    .map(([other, name]) => ({ id: other, name }))
    .sort((a, b) => a.name.localeCompare(b.name, locale));
  return {
    ...own,
    id,
    name: names.get(id) ?? "",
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
