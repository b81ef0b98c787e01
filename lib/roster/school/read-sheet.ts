// A plain spreadsheet: a row for each child in each class, with the class and its teacher.
import { fold } from "../cells";
import { HEADER_SEARCH_ROWS, meaningOf, putsFamilyFirst } from "../headings";
import { isStudentRole } from "../not-students";
import { nameKey, nameOf } from "../same-child";
import { splitName } from "../split-name";
import { statusRule } from "../status";
import { MAX_NAME_LENGTH, UnreadableList, type Field, type Row, type Sheet } from "../types";
import { counted, gradeOf, newClass, nicknameOf, teacherOf } from "./fields";
import { entriesOf, type Entry } from "./table";
import {
  NAME_AS_ID,
  type ListedChild,
  type ListedClass,
  type ListedTeacher,
  type ReadChoices,
  type SchoolList,
} from "./types";

const OWN_FIELDS = {
  teacherEmail: /(teacher|maestr[oa]|docente).*(mail|correo)|correo.*(maestr[oa]|docente)/,
  teacherGiven: /teacher.*(first|given)(name)?$/,
  teacher:
    /^(homeroom|class|primary)?teachers?(fullname|name|lastname|surname)?$|^(maestr[oa]|docente|profesora?)$/,
  grade: /^(student)?(grade(level)?|grado|year(group)?)$/,
  school: /^(school(name)?|escuela|campus|building)$/,
};

type Headings = Partial<Record<Field | keyof typeof OWN_FIELDS, string>>;

/** The best heading for each field. */
function headingsIn({ cells }: Row): Headings {
  const found = cells.flatMap((heading) => {
    const [own] = Object.entries(OWN_FIELDS).find(([, pattern]) => pattern.test(fold(heading))) ?? [];
    const meaning = own ? { field: own, rank: 0 } : meaningOf(heading);
    // In a school's list this heading is the school's own number.
    return meaning && fold(heading) !== "schoolid" ? { ...meaning, heading } : [];
  });
  return Object.fromEntries(
    found
      .sort((a, b) => a.rank - b.rank)
      .reverse()
      .map(({ field, heading }) => [field, heading]),
  );
}

const namesStudentAndClass = ({ givenName, fullName, className }: Headings): boolean =>
  Boolean((givenName || fullName) && className);

interface Line {
  entry: Entry;
  child: ListedChild;
  className: string;
  school: string;
  teacher: ListedTeacher;
}

function childOn(entry: Entry, headings: Headings): ListedChild {
  const text = (field: keyof Headings): string => entry.limited(MAX_NAME_LENGTH, headings[field] ?? "-");
  const family = [text("familyName"), text("secondFamilyName")].filter(Boolean).join(" ");
  const { givenName, familyName } =
    headings.givenName || headings.familyName
      ? { givenName: text("givenName") || text("fullName"), familyName: family.slice(0, MAX_NAME_LENGTH) }
      : splitName(text("fullName"), putsFamilyFirst(headings.fullName ?? "") ? "familyFirst" : "usual");
  if (!givenName) throw entry.refuse("this student has no first name.");
  const externalId = headings.externalId ? entry.id(headings.externalId) : null;
  return {
    ...{ givenName, familyName, externalId, where: entry.where, grade: gradeOf(text("grade")) },
    id: externalId ? entry.key(headings.externalId!) : NAME_AS_ID + nameKey({ givenName, familyName }),
    nickname: nicknameOf(text("nickname"), givenName),
  };
}

function linesOf(
  file: string,
  { rows }: Sheet,
  domain: string | undefined,
): { lines: Line[]; skipped: number } {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const header = top.find((row) => namesStudentAndClass(headingsIn(row)));
  if (!header)
    throw new UnreadableList(
      `${file}: no row of headings names both the students and their class. Use headings such as First name, Last name, Student ID, Class, Teacher and Teacher email.`,
    );
  const headings = headingsIn(header);
  if (!headings.teacher && !headings.teacherEmail)
    throw new UnreadableList(`${file}, row ${header.line}: there is no column “Teacher” or “Teacher email”.`);
  const body = rows.filter((row) => row.line > header.line && row.cells.join() !== header.cells.join());
  const entries = entriesOf(file, header.cells, body);
  const cell = (entry: Entry, field: keyof Headings): string => entry.text(headings[field] ?? "-");
  const { isOut } = statusRule(
    headings.status ?? "",
    entries.map((entry) => cell(entry, "status")),
  );
  const wanted = entries.filter(
    (entry) => !isOut(cell(entry, "status")) && (!cell(entry, "role") || isStudentRole(cell(entry, "role"))),
  );
  const lines = wanted.map((entry) => {
    const child = childOn(entry, headings);
    if (!cell(entry, "className")) throw entry.refuse("this student has no class.");
    const name = `${cell(entry, "teacherGiven")} ${cell(entry, "teacher")}`;
    const addresses = [
      cell(entry, "teacherEmail"),
      cell(entry, "teacher").includes("@") ? cell(entry, "teacher") : "",
    ];
    return {
      entry,
      child,
      className: cell(entry, "className"),
      school: cell(entry, "school"),
      teacher: teacherOf(name, addresses, domain),
    };
  });
  return { lines, skipped: entries.length - wanted.length };
}

function addChild({ students }: SchoolList, { entry, child }: Line, group: ListedClass): void {
  const earlier = students.get(child.id);
  if (earlier && !child.externalId)
    throw entry.refuse(
      `${nameOf(child)} is also in ${earlier.where}, and may be one child or two. Give both rows a student ID.`,
    );
  if (earlier && nameKey(earlier) !== nameKey(child))
    throw entry.refuse(`the ID ${child.externalId} is also that of another student, in ${earlier.where}.`);
  if (!earlier) students.set(child.id, child);
  group.studentIds.add(child.id);
}

export function readSheets(file: string, sheets: Sheet[], { domain }: ReadChoices): SchoolList {
  const filledIn = sheets.filter(({ rows }) => rows.length > 0);
  const read = filledIn.map((sheet) =>
    linesOf(filledIn.length > 1 ? `${file}, sheet ${sheet.name}` : file, sheet, domain),
  );
  const lines = read.flatMap((each) => each.lines);
  const list: SchoolList = {
    format: "Spreadsheet",
    classes: [],
    students: new Map(),
    teachers: new Map(),
    notes: [],
  };

  const teacherId = ({ teacher }: Line): string => teacher.email ?? fold(teacher.name);
  const nameId = (line: Line): string => `${fold(line.school)}/${fold(line.className)}`;
  const teachersOf = new Map<string, Set<string>>();
  for (const line of lines.filter(teacherId))
    teachersOf.set(nameId(line), (teachersOf.get(nameId(line)) ?? new Set()).add(teacherId(line)));

  const classes = new Map<string, ListedClass>();
  for (const line of lines) {
    // Several teachers may each have a class called "Math".
    const isShared = (teachersOf.get(nameId(line))?.size ?? 0) > 1;
    if (isShared && !teacherId(line))
      throw line.entry.refuse(`several teachers have a class ${line.className}, and this row names none.`);
    const id = isShared ? `${nameId(line)}/${teacherId(line)}` : nameId(line);
    const name = isShared ? `${line.className} (${line.teacher.name})` : line.className;
    const group = classes.get(id) ?? newClass(id, name, fold(line.school), line.school, null);
    classes.set(id, group);
    addChild(list, line, group);
    if (!teacherId(line)) continue;
    list.teachers.set(teacherId(line), line.teacher);
    group.teachers.set(teacherId(line), "owner");
  }
  const skipped = read.reduce((sum, each) => sum + each.skipped, 0);
  if (skipped > 0)
    list.notes.push(
      `Left out: ${counted(skipped, "row", "rows")} of people who have left or are not students.`,
    );
  return { ...list, classes: [...classes.values()] };
}
