// School Data Sync v1, which has a file for students and another for teachers.
import { childOf, counted, isGone, newClass, teacherOf } from "./fields";
import type { Open } from "./read-users";
import { byKey, type Entry } from "./table";
import type { ListedClass, ReadChoices, SchoolList } from "./types";

const NAMES = ["First Name", "Last Name"] as const;

export function readSectionsExport(open: Open, { domain }: ReadChoices): SchoolList {
  const schools = byKey(open("school.csv", ["SIS ID", "Name"]) ?? [], "SIS ID", ["Name"]);
  const sections = byKey(open("section.csv", ["SIS ID", "School SIS ID", "Section Name"], true)!, "SIS ID", [
    "Section Name",
  ]);
  const students = byKey(open("student.csv", ["SIS ID", ...NAMES], true)!, "SIS ID", [...NAMES]);
  const teachers = byKey(open("teacher.csv", ["SIS ID"], true)!, "SIS ID", [...NAMES]);
  const list: SchoolList = {
    format: "School Data Sync v1",
    classes: [],
    students: new Map(),
    teachers: new Map(),
    notes: [],
  };

  const classes = new Map<string, ListedClass>();
  for (const [id, entry] of sections) {
    const [name, schoolId] = [entry.text("Section Name"), entry.key("School SIS ID")];
    if (!name) throw entry.refuse("this section has no “Section Name”.");
    if (!isGone(entry))
      classes.set(id, newClass(id, name, schoolId, schools.get(schoolId)?.text("Name") ?? "", null));
  }
  for (const [id, entry] of students) {
    if (!isGone(entry)) list.students.set(id, childOf(entry, id, [...NAMES, "SIS ID"]));
  }

  function linksIn(
    file: string,
    people: Map<string, Entry>,
    peopleFile: string,
  ): [ListedClass, string, Entry][] {
    return open(file, ["Section SIS ID", "SIS ID"], true)!.flatMap((entry) => {
      const [classId, id] = [entry.key("Section SIS ID"), entry.key("SIS ID")];
      const [group, person] = [classes.get(classId), people.get(id)];
      if (!sections.has(classId)) throw entry.refuse(`the section ${classId} is not in Section.csv.`);
      if (!person) throw entry.refuse(`${id} is not in ${peopleFile}.`);
      return group && !isGone(person) ? [[group, id, person]] : [];
    });
  }
  for (const [group, id] of linksIn("studentenrollment.csv", students, "Student.csv"))
    group.studentIds.add(id);
  for (const [group, id, entry] of linksIn("teacherroster.csv", teachers, "Teacher.csv")) {
    const name = NAMES.map((heading) => entry.text(heading)).join(" ");
    list.teachers.set(id, teacherOf(name, [entry.text("Username"), entry.text("Secondary Email")], domain));
    group.teachers.set(id, "teacher");
  }
  const gone = students.size - list.students.size;
  if (gone > 0)
    list.notes.push(`Left out: ${counted(gone, "student who is", "students who are")} not active.`);
  return { ...list, classes: [...classes.values()] };
}
