// All that importing a school's list would change. Planning the same list again afterwards finds nothing.
import { fold } from "../cells";
import { UnreadableList } from "../types";
import { counted, gradeOf } from "./fields";
import { groupedBy, type Known, type KnownChild, type KnownClass, type KnownPlace } from "./known";
import { matchChildren, type Answers, type ChildQuestion } from "./match-children";
import { classKey, keyOf, matchClasses } from "./match-classes";
import { accountsFor, placesFor, type Accounts } from "./plan-staff";
import { checkClassSize } from "./read-export";
import type { ListedChild, ListedClass, SchoolList } from "./types";

export interface ImportChoices extends Answers {
  /** Names or ids. An empty list takes them all. */
  schools?: string[];
  grades?: string[];
  classes?: string[];
  /** Keys of classes to leave alone. */
  without?: string[];
  /** Ends nothing, for a file that lists only part of a school. */
  addOnly?: boolean;
}

type Pair = Record<"classId" | "studentId", string>;
type Source = { id: string; school: string | null; schoolId: string; sourceId: string };

export interface SchoolPlan {
  newTeachers: Accounts["newcomers"];
  newClasses: (Source & Pick<ListedClass, "name" | "grade">)[];
  /** Classes that teachers made, and that the list holds too. */
  linkedClasses: Source[];
  revivedClasses: string[];
  /** `replaced`: its id now belongs to a new class. */
  closedClasses: { id: string; name: string; replaced: boolean }[];
  newStudents: (Omit<KnownChild, "sourceId"> & { sourceId: string })[];
  changedStudents: { id: string; changes: Partial<KnownChild> }[];
  opened: Pair[];
  ended: Pair[];
  /** The imported places of each class in which they change. */
  places: { classId: string; places: KnownPlace[] }[];
}

export interface Planned {
  plan: SchoolPlan;
  chosen: ListedClass[];
  questions: ChildQuestion[];
  /** How many children would leave a class, and whether that is too many to do without asking. */
  leaving: number;
  many: boolean;
  notes: string[];
}

/** More leavers than both of these at once suggest a file that is cut short. */
const MANY = { children: 3, share: 0.1 };

function choose(
  list: SchoolList,
  { schools = [], grades = [], classes = [], without = [] }: ImportChoices,
): ListedClass[] {
  const filters: [string, string[], (group: ListedClass) => (string | null)[]][] = [
    ["school", schools, ({ school, schoolId }) => [school, schoolId]],
    ["grade", grades.map((grade) => gradeOf(grade) ?? grade), ({ grade }) => [grade]],
    ["class", classes, ({ name, id }) => [name, id]],
  ];
  const leftOut = new Set(without);
  return filters.reduce(
    (chosen, [noun, wanted, namesOf]) => {
      const fits = (group: ListedClass, name: string): boolean =>
        namesOf(group).some((each) => each && fold(each) === fold(name));
      const unknown = wanted.find((name) => !list.classes.some((group) => fits(group, name)));
      if (unknown !== undefined) throw new UnreadableList(`The export has no ${noun} “${unknown}”.`);
      return chosen.filter((group) => wanted.length === 0 || wanted.some((name) => fits(group, name)));
    },
    list.classes.filter((group) => !leftOut.has(classKey(group))),
  );
}

/** The list is right about a child's name. A nickname or an ID that a teacher gave stays. */
function changesTo(record: KnownChild, child: ListedChild): Partial<KnownChild> {
  const wanted = {
    sourceId: child.id,
    givenName: child.givenName,
    familyName: child.familyName || record.familyName,
    externalId: record.externalId ?? child.externalId,
    nickname: record.nickname ?? (record.sourceId ? null : child.nickname),
  };
  return Object.fromEntries(
    Object.entries(wanted).filter(([field, value]) => record[field as keyof typeof wanted] !== value),
  );
}

const importedIn = ({ enrollments }: KnownClass): string[] =>
  enrollments.filter(({ present, imported }) => present && imported).map(({ studentId }) => studentId);

const placesKey = (places: KnownPlace[]): string =>
  places
    .map(({ teacherId, role }) => teacherId + role)
    .sort()
    .join();

export function planSchool(
  list: SchoolList,
  known: Known,
  choices: ImportChoices,
  newId: () => string,
): Planned {
  const wanted = choose(list, choices);
  const accounts = accountsFor(
    wanted.filter(({ studentIds }) => studentIds.size > 0),
    list,
    known,
    newId,
  );
  const classes = matchClasses(
    wanted,
    list,
    known,
    ({ teachers }) => [...teachers.keys()].flatMap((id) => accounts.ids.get(id) ?? []),
    choices.addOnly,
  );
  const isShelved = (listed: ListedClass): boolean => {
    const group = classes.same.get(listed);
    return group ? group.archived && !group.unlisted : listed.studentIds.size === 0;
  };
  const chosen = wanted.filter((listed) => !isShelved(listed));

  const classesOf = groupedBy(chosen, ({ studentIds }) => [...studentIds]);
  const children = [...list.students.values()].filter(({ id }) => classesOf(id).length > 0);
  const classmatesOf = ({ id }: ListedChild): KnownChild[] =>
    classesOf(id)
      .flatMap((listed) => classes.same.get(listed)?.enrollments ?? [])
      .flatMap(({ studentId }) => known.students.get(studentId) ?? []);
  const { same, questions } = matchChildren(
    children,
    new Set(list.students.keys()),
    known,
    classmatesOf,
    choices,
  );
  const classIds = new Map(chosen.map((listed) => [listed, classes.same.get(listed)?.id ?? newId()]));
  const studentIds = new Map(children.map(({ id }) => [id, same.get(id)?.id ?? newId()]));
  const sourceOf = (listed: ListedClass): Source => ({
    id: classIds.get(listed)!,
    school: listed.school,
    schoolId: listed.schoolId,
    sourceId: listed.id,
  });

  const listedKeys = new Set(list.classes.map(classKey));
  const [schoolIds, matched] = [
    new Set(wanted.map(({ schoolId }) => schoolId)),
    new Set(classes.same.values()),
  ];
  const ofSchools = known.classes.filter(
    ({ schoolId, sourceId, archived }) => sourceId && !archived && schoolIds.has(schoolId ?? ""),
  );
  const unlisted = choices.addOnly
    ? []
    : ofSchools.filter((group) => !matched.has(group) && !listedKeys.has(keyOf(group) ?? ""));
  const closed = [...unlisted, ...classes.replaced];

  const plan: SchoolPlan = {
    newTeachers: accounts.newcomers,
    newClasses: chosen
      .filter((listed) => !classes.same.has(listed))
      .map((listed) => ({ ...sourceOf(listed), name: listed.name, grade: listed.grade })),
    linkedClasses: chosen
      .filter((listed) => classes.same.has(listed) && keyOf(classes.same.get(listed)!) !== classKey(listed))
      .map(sourceOf),
    revivedClasses: chosen.flatMap((listed) =>
      classes.same.get(listed)?.archived ? classIds.get(listed)! : [],
    ),
    closedClasses: closed.map((group) => ({
      id: group.id,
      name: group.name,
      replaced: classes.replaced.includes(group),
    })),
    newStudents: children
      .filter(({ id }) => !same.has(id))
      .map(({ id, externalId, givenName, familyName, nickname }) => ({
        ...{ id: studentIds.get(id)!, sourceId: id, externalId, givenName, familyName, nickname },
        classId: classIds.get(
          classesOf(id).reduce((a, b) => (b.studentIds.size > a.studentIds.size ? b : a)),
        )!,
      })),
    changedStudents: children
      .map((child) => ({
        id: studentIds.get(child.id)!,
        changes: same.has(child.id) ? changesTo(same.get(child.id)!, child) : {},
      }))
      .filter(({ changes }) => Object.keys(changes).length > 0),
    opened: [],
    ended: closed
      .filter(({ archived }) => !archived)
      .flatMap((group) => importedIn(group).map((studentId) => ({ classId: group.id, studentId }))),
    places: [],
  };

  const admins = known.teachers.filter(({ isAdmin, removed }) => isAdmin && !removed).map(({ id }) => id);
  let keptOut = 0;
  for (const listed of chosen) {
    const [classId, group] = [classIds.get(listed)!, classes.same.get(listed)];
    const before = new Map(group?.enrollments.map((each) => [each.studentId, each]));
    const ids = new Set([...listed.studentIds].map((id) => studentIds.get(id)!));
    for (const studentId of ids) {
      const { removed, present, imported } = before.get(studentId) ?? {};
      if (removed) keptOut++;
      else if (!present || !imported) plan.opened.push({ classId, studentId });
    }
    const others = [...before.values()].filter(({ studentId, present }) => present && !ids.has(studentId));
    const gone = others.filter(({ imported }) => imported && !choices.addOnly);
    plan.ended.push(...gone.map(({ studentId }) => ({ classId, studentId })));
    checkClassSize(listed.name, ids.size + others.length - gone.length);

    const places = placesFor(listed, group?.teachers ?? [], accounts, admins);
    if (placesKey(places) !== placesKey(group?.teachers.filter(({ imported }) => imported) ?? []))
      plan.places.push({ classId, places });
  }

  const leaving = new Set(plan.ended.map(({ studentId }) => studentId)).size;
  const enrolled = new Set(ofSchools.flatMap(importedIn)).size;
  const shelved = wanted.filter((listed) => classes.same.has(listed) && isShelved(listed)).length;
  const inNoClass = list.students.size - new Set(list.classes.flatMap((group) => [...group.studentIds])).size;
  const { unreachable } = accounts;
  const notes = [
    inNoClass > 0 && `Left out: ${counted(inNoClass, "student who is", "students who are")} in no class.`,
    shelved > 0 &&
      `Left alone: ${counted(shelved, "class that was", "classes that were")} archived in Pipsum.`,
    keptOut > 0 &&
      `Not put back: ${counted(keptOut, "child", "children")} whom a teacher removed from the class.`,
    unreachable.length > 0 &&
      `Not invited, for want of an email address or because the account was removed: ${unreachable
        .slice(0, 10)
        .map(({ name }) => name)
        .join(
          ", ",
        )}${unreachable.length > 10 ? " and more" : ""}. A class with no other teacher goes to an administrator.`,
  ].filter((note) => note !== false);
  return {
    plan,
    chosen: wanted,
    questions,
    leaving,
    many: leaving > Math.max(MANY.children, MANY.share * enrolled),
    notes: [...list.notes, ...notes],
  };
}
