// What the formats' cells mean.
import { fold } from "../cells";
import { statusRule } from "../status";
import { MAX_NAME_LENGTH, MAX_NICKNAME_LENGTH } from "../types";
import type { Entry } from "./table";
import type { ListedChild, ListedClass, ListedRole, ListedTeacher } from "./types";

export const LONGEST_CLASS_NAME = 80;

const [status, enabled] = [statusRule("status", []), statusRule("enabledUser", [])];

export const isGone = (entry: Entry): boolean =>
  status.isOut(entry.text("status")) || enabled.isOut(entry.text("enabledUser"));

/** "KG" is "K", and "01", "1st" and "Grade 1" are "1". Of several grades it takes the first. */
export function gradeOf(text: string): string | null {
  const [typed = ""] = text.split(",");
  // A spreadsheet may have saved 1 as "1.0".
  const first = fold(Number.isInteger(Number(typed)) && typed ? String(Number(typed)) : typed).replace(
    /^(grade|year)|(st|nd|rd|th)?(grade)?$/g,
    "",
  );
  if (/^(k|kg|kn|kindergarten|0+)$/.test(first)) return "K";
  return first.replace(/^0+/, "").toUpperCase().slice(0, 20) || null;
}

/** The grade that most of a class's children are in. */
export function commonGrade({ studentIds }: ListedClass, students: Map<string, ListedChild>): string | null {
  const counts = new Map<string, number>();
  for (const id of studentIds) {
    const grade = students.get(id)?.grade;
    if (grade) counts.set(grade, (counts.get(grade) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]))[0]?.[0] ?? null;
}

/** Aides may read. Proctors, office staff and families get no place in the class. */
export function roleOf(role: string): "student" | ListedRole | null {
  const key = fold(role);
  if (key === "student") return "student";
  if (/^(teacher|faculty|professor|lecturer|instructor|substitute|coteacher)$/.test(key)) return "teacher";
  return /^(aide|assistant|teacherassistant|paraprofessional)$/.test(key) ? "coach" : null;
}

const EMAIL = /^[^\s@\p{C}]+@[^\s@\p{C}]+$/u;
const LONGEST_EMAIL = 254;

export function teacherOf(name: string, addresses: string[], domain?: string): ListedTeacher {
  const completed = addresses.map((address) => (address && domain ? `${address}@${domain}` : ""));
  const email = [...addresses, ...completed]
    .find((each) => EMAIL.test(each) && each.length <= LONGEST_EMAIL)
    ?.toLowerCase();
  return {
    name: (name.trim() || email || addresses.find(Boolean) || "").slice(0, MAX_NAME_LENGTH),
    email: email ?? null,
  };
}

export function nicknameOf(preferred: string, givenName: string): string | null {
  return preferred && preferred !== givenName && preferred.length <= MAX_NICKNAME_LENGTH ? preferred : null;
}

/** `headings` are those of the first name, the last name, and the ID for gradebooks. */
export function childOf(
  entry: Entry,
  id: string,
  [given, family, ...ids]: [string, string, ...string[]],
): ListedChild {
  const givenName = entry.limited(MAX_NAME_LENGTH, given);
  if (!givenName) throw entry.refuse(`this student has no “${given}”.`);
  const idHeading = ids.find((heading) => entry.text(heading));
  return {
    ...{ id, givenName, where: entry.where },
    familyName: entry.limited(MAX_NAME_LENGTH, family),
    externalId: idHeading ? entry.id(idHeading) : null,
    nickname: nicknameOf(entry.text("preferredGivenName"), givenName),
    grade: gradeOf(entry.text("grades", "grade")),
  };
}

export function newClass(
  id: string,
  name: string,
  schoolId: string,
  school: string,
  grade: string | null,
): ListedClass {
  return {
    ...{ id, schoolId, grade, studentIds: new Set(), teachers: new Map() },
    name: name.slice(0, LONGEST_CLASS_NAME).toWellFormed(),
    school: school.slice(0, MAX_NAME_LENGTH).toWellFormed() || null,
  };
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
