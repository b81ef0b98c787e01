// OneRoster 1.1 and 1.2, and School Data Sync v2 and v2.1, which share their main files. The later version of each
// keeps people's roles in roles.csv.
import { fold } from "../cells";
import { UnreadableList } from "../types";
import { childOf, counted, gradeOf, isGone, newClass, roleOf, teacherOf } from "./fields";
import { byKey, type Entry } from "./table";
import type { ListedClass, ReadChoices, SchoolList } from "./types";

/** Reads one of the export's files. Null if it is not there and not `required`. */
export type Open = (name: string, headings: string[], required?: boolean) => Entry[] | null;

function formatOf(open: Open, hasRoles: boolean, classes: Entry[]): string {
  const manifest = open("manifest.csv", ["propertyName", "value"]);
  const delta = manifest?.find(
    (entry) =>
      /^file(users|roles|classes|enrollments)$/.test(fold(entry.text("propertyName"))) &&
      fold(entry.text("value")) === "delta",
  );
  if (delta)
    throw delta.refuse(
      "this export holds only changes (delta). Export all the data (bulk), which Pipsum compares with its own.",
    );
  if (manifest || classes[0]?.text("schoolSourcedId")) return `OneRoster ${hasRoles ? "1.2" : "1.1"}`;
  return `School Data Sync ${hasRoles ? "v2.1" : "v2"}`;
}

function dayIn(entry: Entry, heading: string): string | null {
  const text = entry.text(heading);
  if (text && !/^\d{4}-\d\d-\d\d/.test(text))
    throw entry.refuse(
      `“${heading}” is ${text.slice(0, 20)}, and should be written year-month-day. Export the file again, and do not save it from Excel.`,
    );
  return text.slice(0, 10) || null;
}

function readClasses(open: Open, entries: Entry[]): Map<string, ListedClass | null> {
  const orgs = byKey(open("orgs.csv", ["sourcedId", "name"]) ?? [], "sourcedId", ["name"]);
  const courses = new Map(
    (open("courses.csv", ["sourcedId"]) ?? []).map((entry) => [entry.text("sourcedId"), entry]),
  );
  return new Map(
    [...byKey(entries, "sourcedId", ["title"])].map(([id, entry]) => {
      if (isGone(entry)) return [id, null];
      if (!entry.text("title")) throw entry.refuse("this class has no “title”.");
      const schoolId = entry.key(entry.text("schoolSourcedId") ? "schoolSourcedId" : "orgSourcedId");
      const grade =
        entry.text("grades") || (courses.get(entry.text("courseSourcedId"))?.text("grades", "grade") ?? "");
      // A class for several grades takes that of most of its children.
      return [
        id,
        newClass(
          id,
          entry.text("title"),
          schoolId,
          orgs.get(schoolId)?.text("name") ?? "",
          grade.includes(",") ? null : gradeOf(grade),
        ),
      ];
    }),
  );
}

export function readUsersExport(open: Open, { today, domain }: ReadChoices): SchoolList {
  const roles = open("roles.csv", ["userSourcedId", "role"]);
  const classEntries = open("classes.csv", ["sourcedId", "title"], true)!;
  const list: SchoolList = {
    format: formatOf(open, roles !== null, classEntries),
    classes: [],
    students: new Map(),
    teachers: new Map(),
    notes: [],
  };
  const users = byKey(open("users.csv", ["sourcedId", "givenName", "familyName"], true)!, "sourcedId", [
    "givenName",
    "familyName",
  ]);
  const classes = readClasses(open, classEntries);
  const studentRoles = new Map(
    (roles ?? [])
      .filter((entry) => !isGone(entry) && roleOf(entry.text("role")) === "student")
      .map((entry) => [entry.key("userSourcedId"), entry]),
  );

  function addStudent(id: string, user: Entry): void {
    if (list.students.has(id)) return;
    const child = childOf(user, id, ["givenName", "familyName", "identifier", "userNumber", "sourcedId"]);
    list.students.set(id, {
      ...child,
      grade: child.grade ?? gradeOf(studentRoles.get(id)?.text("grade") ?? ""),
    });
  }
  for (const [id, user] of users) {
    if (!isGone(user) && (studentRoles.has(id) || roleOf(user.text("role")) === "student"))
      addStudent(id, user);
  }

  const [coming, begun] = [[] as [ListedClass, string][], new Set<string>()];
  const left = { ended: 0, otherRoles: 0 };
  for (const entry of open("enrollments.csv", ["classSourcedId", "userSourcedId", "role"], true)!) {
    if (isGone(entry)) continue;
    const [classId, userId] = [entry.key("classSourcedId"), entry.key("userSourcedId")];
    const [group, user, role] = [classes.get(classId), users.get(userId), roleOf(entry.text("role"))];
    if (group === undefined) throw entry.refuse(`the class ${classId} is not in classes.csv.`);
    if (!user) throw entry.refuse(`the user ${userId} is not in users.csv.`);
    if (!entry.text("role")) throw entry.refuse("“role” is empty.");
    if (!group || isGone(user)) continue;
    // The end date is the first day on which the enrollment no longer holds.
    if ((dayIn(entry, "endDate") ?? "9") <= today) left.ended++;
    else if (role === null) left.otherRoles++;
    else if (role === "student") {
      addStudent(userId, user);
      if ((dayIn(entry, "beginDate") ?? "") > today) coming.push([group, userId]);
      else [group.studentIds, begun].forEach((ids) => ids.add(userId));
    } else if (!list.students.has(userId)) {
      const name = `${user.text("givenName")} ${user.text("familyName")}`;
      list.teachers.set(userId, teacherOf(name, [user.text("email"), user.text("username")], domain));
      group.teachers.set(
        userId,
        role === "teacher" && fold(entry.text("primary")) === "true" ? "owner" : role,
      );
    }
  }
  // Before the year begins, children are put in the classes that are coming. During it, a later class waits for its date.
  for (const [group, id] of coming) if (!begun.has(id)) group.studentIds.add(id);

  const gone = [...users.values()].filter(isGone).length;
  if (gone > 0)
    list.notes.push(
      `Left out: ${counted(gone, "user who is", "users who are")} marked as disabled or to be deleted.`,
    );
  if (left.ended > 0)
    list.notes.push(
      `Left out: ${counted(left.ended, "enrollment whose end date has", "enrollments whose end dates have")} passed.`,
    );
  if (left.otherRoles > 0)
    list.notes.push(
      `Left out: ${counted(left.otherRoles, "enrollment", "enrollments")} of people who are not students, teachers or aides.`,
    );
  if (users.size === 0) throw new UnreadableList("users.csv lists nobody.");
  return { ...list, classes: [...classes.values()].filter((group) => group !== null) };
}
