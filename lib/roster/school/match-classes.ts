// Which of Pipsum's classes each listed class is.
import { fold } from "../cells";
import { namesAreClose } from "../likeness";
import { sameId } from "../same-child";
import { groupedBy, type Known, type KnownChild, type KnownClass } from "./known";
import type { ListedClass, SchoolList } from "./types";

export const classKey = ({ schoolId, id }: Pick<ListedClass, "schoolId" | "id">): string =>
  JSON.stringify([schoolId, id]);

export const keyOf = ({ schoolId, sourceId }: KnownClass): string | null =>
  sourceId && classKey({ schoolId: schoolId ?? "", id: sourceId });

export interface ClassMatches {
  same: Map<ListedClass, KnownClass>;
  /** Classes whose id the file now gives to other children, as "Room 4" is each year. */
  replaced: KnownClass[];
}

function childrenOf(group: KnownClass, { students }: Known, onlyImported = false): KnownChild[] {
  return group.enrollments.flatMap(
    ({ studentId, present, imported }) =>
      (present && (imported || !onlyImported) && students.get(studentId)) || [],
  );
}

/** Fewer than a third of its children are still listed in it. */
function isReplaced(group: KnownClass, listed: ListedClass, known: Known): boolean {
  const before = childrenOf(group, known, true);
  const staying = before.filter(({ sourceId }) => listed.studentIds.has(sourceId ?? "")).length;
  return listed.studentIds.size > 0 && before.length > 1 && 3 * staying < before.length;
}

/** Most of the children of each are in the other, or the teacher has only made the class and named it. */
function looksLike(group: KnownClass, listed: ListedClass, list: SchoolList, known: Known): boolean {
  const own = childrenOf(group, known);
  if (group.enrollments.length === 0) return fold(group.name) === fold(listed.name);
  const children = [...listed.studentIds].flatMap((id) => list.students.get(id) ?? []);
  const shared = own.filter((child) =>
    children.some((other) => sameId(child.externalId, other.externalId) || namesAreClose(child, other)),
  );
  return 2 * shared.length > Math.max(own.length, children.length);
}

/** `teacherIdsOf` gives the accounts of a listed class's teachers. */
export function matchClasses(
  chosen: ListedClass[],
  list: SchoolList,
  known: Known,
  teacherIdsOf: (listed: ListedClass) => string[],
  addOnly = false,
): ClassMatches {
  const byKey = groupedBy(known.classes, (group) => [keyOf(group)]);
  const schoolIds = new Set(list.classes.map(({ schoolId }) => schoolId));
  // Classes that teachers made, or that came from another kind of export.
  const others = known.classes.filter(
    ({ archived, sourceId, schoolId }) => !archived && (!sourceId || !schoolIds.has(schoolId ?? "")),
  );
  const near = groupedBy(others, (group) => [
    group.enrollments.length > 0 ? fold(group.name) : null,
    ...group.teachers.map(({ teacherId }) => teacherId),
  ]);

  const matches: ClassMatches = { same: new Map(), replaced: [] };
  const taken = new Set<KnownClass>();
  for (const listed of chosen) {
    const [linked] = byKey(classKey(listed));
    if (linked && (addOnly || !isReplaced(linked, listed, known))) {
      matches.same.set(listed, linked);
      continue;
    }
    if (linked) matches.replaced.push(linked);
    const made = [fold(listed.name), ...teacherIdsOf(listed)]
      .flatMap(near)
      .find((group) => !taken.has(group) && looksLike(group, listed, list, known));
    if (!made) continue;
    taken.add(made);
    matches.same.set(listed, made);
  }
  return matches;
}
