// One made-up school, written in each format that Pipsum reads. For tests and the benchmark.
import type { ExportFile } from "./types";

export interface MadeUpChild {
  id: string;
  givenName: string;
  familyName: string;
}

export interface MadeUpClass {
  id: string;
  name: string;
  grade: string;
  /** The part of their email address before the @. */
  teacher: string;
  children: MadeUpChild[];
}

export const PASSWORD = "Secret-4711";
export const BIRTH_DATE = "2019-04-17";

type Files = Record<string, string[]>;

const emailOf = (teacher: string): string => `${teacher}@school.example`;
const teachersOf = (classes: MadeUpClass[]): string[] => [...new Set(classes.map(({ teacher }) => teacher))];
const childrenOf = (classes: MadeUpClass[]): (MadeUpChild & { grade: string })[] => [
  ...new Map(
    classes
      .toReversed()
      .flatMap(({ children, grade }) => children.map((child) => [child.id, { ...child, grade }] as const)),
  ).values(),
];
const peopleOf = (classes: MadeUpClass[]): (MadeUpChild & { role: string; grade: string })[] => [
  ...childrenOf(classes).map((child) => ({ ...child, role: "student" })),
  ...teachersOf(classes).map((id) => ({
    id,
    givenName: id,
    familyName: "Teacher",
    role: "teacher",
    grade: "",
  })),
];
const placesOf = (classes: MadeUpClass[]): string[] =>
  classes.flatMap(({ id, teacher, children }) => [
    `${id},${teacher},teacher`,
    ...children.map((child) => `${id},${child.id},student`),
  ]);

/** The later version of each format moves roles to a file of their own. */
function withUsers(classes: MadeUpClass[], schoolColumn: string, rolesApart: boolean): Files {
  const people = peopleOf(classes);
  const roles = [
    "userSourcedId,orgSourcedId,role,grade",
    ...people.map(({ id, role, grade }) => `${id},s1,${role},${grade}`),
  ];
  return {
    "orgs.csv": ["sourcedId,name,type", "s1,Made-up School,school"],
    "classes.csv": [`sourcedId,${schoolColumn},title`, ...classes.map(({ id, name }) => `${id},s1,${name}`)],
    "users.csv": [
      `sourcedId,givenName,familyName,username,password${rolesApart ? "" : ",role,grades"}`,
      ...people.map(({ id, givenName, familyName, role, grade }) =>
        [id, givenName, familyName, emailOf(id), PASSWORD, ...(rolesApart ? [] : [role, grade])].join(),
      ),
    ],
    "enrollments.csv": ["classSourcedId,userSourcedId,role", ...placesOf(classes)],
    "demographics.csv": [
      "sourcedId,birthDate",
      ...childrenOf(classes).map(({ id }) => `${id},${BIRTH_DATE}`),
    ],
    ...(rolesApart && { "roles.csv": roles }),
  };
}

export const FORMATS = {
  "OneRoster 1.1": (classes) => withUsers(classes, "schoolSourcedId", false),
  "OneRoster 1.2": (classes) => withUsers(classes, "schoolSourcedId", true),
  "School Data Sync v2": (classes) => withUsers(classes, "orgSourcedId", false),
  "School Data Sync v2.1": (classes) => withUsers(classes, "orgSourcedId", true),
  "School Data Sync v1": (classes) => ({
    "School.csv": ["SIS ID,Name", "s1,Made-up School"],
    "Section.csv": [
      "SIS ID,School SIS ID,Section Name",
      ...classes.map(({ id, name }) => `${id},s1,${name}`),
    ],
    "Student.csv": [
      "SIS ID,School SIS ID,First Name,Last Name,Grade,Password,Birthdate",
      ...childrenOf(classes).map(({ id, givenName, familyName, grade }) =>
        [id, "s1", givenName, familyName, grade, PASSWORD, BIRTH_DATE].join(),
      ),
    ],
    "Teacher.csv": [
      "SIS ID,First Name,Last Name,Username",
      ...teachersOf(classes).map((id) => `${id},${id},Teacher,${emailOf(id)}`),
    ],
    "StudentEnrollment.csv": [
      "Section SIS ID,SIS ID",
      ...classes.flatMap(({ id, children }) => children.map((child) => `${id},${child.id}`)),
    ],
    "TeacherRoster.csv": ["Section SIS ID,SIS ID", ...classes.map(({ id, teacher }) => `${id},${teacher}`)],
  }),
  Spreadsheet: (classes) => ({
    "school.csv": [
      "Student ID,First name,Last name,Grade,Class,Teacher email,Birth date",
      ...classes.flatMap(({ name, grade, teacher, children }) =>
        children.map(({ id, givenName, familyName }) =>
          [id, givenName, familyName, grade, name, emailOf(teacher), BIRTH_DATE].join(),
        ),
      ),
    ],
  }),
} satisfies Record<string, (classes: MadeUpClass[]) => Files>;

export function filesOf(files: Files): ExportFile[] {
  return Object.entries(files).map(([name, lines]) => ({
    name,
    bytes: new TextEncoder().encode(lines.join("\r\n")),
  }));
}

/** As the import's route takes them. */
export function uploadOf(
  classes: MadeUpClass[],
  format: keyof typeof FORMATS = "OneRoster 1.2",
): { name: string; base64: string }[] {
  return filesOf(FORMATS[format](classes)).map(({ name, bytes }) => ({
    name,
    base64: Buffer.from(bytes).toString("base64"),
  }));
}

/** Six grades. Each `year` on, every class has moved up one, the oldest have left, and new children have begun. */
export function madeUpSchool(classesInGrade: number, size: number, year = 0): MadeUpClass[] {
  return ["KG", "01", "02", "03", "04", "05"].flatMap((grade, age) =>
    Array.from({ length: classesInGrade }, (_, room) => ({
      id: `y${year}-${grade}-${room}`,
      name: `Room ${age}-${room}`,
      teacher: `t${age}-${room}`,
      grade,
      children: Array.from({ length: size }, (_, seat) => {
        const id = `c${10 + year - age}-${room}-${seat}`;
        return { id, givenName: `Child${id}`, familyName: `Family${id}` };
      }),
    })),
  );
}
