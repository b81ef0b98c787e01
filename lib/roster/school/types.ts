// A whole school's export, whatever its format.
import { UnreadableList, type Encoding } from "../types";

export const MAX_EXPORT_BYTES = 20 * 1024 * 1024;
export const MAX_EXPORT_UNPACKED_BYTES = 60 * 1024 * 1024;
export const MAX_EXPORT_ROWS = 200_000;
export const MAX_EXPORT_STUDENTS = 20_000;

/** The files of an export that are read, in lower case. The rest, such as demographics.csv, are never opened. */
export const EXPORT_FILES = [
  ...["manifest", "orgs", "users", "roles", "classes", "courses", "enrollments"],
  ...["school", "section", "student", "teacher", "studentenrollment", "teacherroster"],
].map((name) => `${name}.csv`);

export interface ExportFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadChoices {
  encoding?: Encoding;
  /** Completes a teacher's user name that is not an email address. */
  domain?: string;
  /** Enrollments that have ended by this day are left out. */
  today: string;
}

export interface ListedChild {
  /** Stays the same from one export to the next. For a child listed with no ID it is made from the name. */
  id: string;
  /** The ID for gradebooks. */
  externalId: string | null;
  givenName: string;
  familyName: string;
  nickname: string | null;
  grade: string | null;
  /** "users.csv, row 4". */
  where: string;
}

export const NAME_AS_ID = "name:";

export interface ListedTeacher {
  name: string;
  email: string | null;
}

export type ListedRole = "owner" | "teacher" | "coach";

export interface ListedClass {
  id: string;
  name: string;
  schoolId: string;
  school: string | null;
  /** "K", "1", "2" and so on, or as the file has it. */
  grade: string | null;
  studentIds: Set<string>;
  /** By teacher's id. */
  teachers: Map<string, ListedRole>;
}

export interface SchoolList {
  format: string;
  classes: ListedClass[];
  students: Map<string, ListedChild>;
  teachers: Map<string, ListedTeacher>;
  /** What was left out, or had to be assumed. */
  notes: string[];
}

export function tooLarge(what: string): UnreadableList {
  return new UnreadableList(`${what} Export one school at a time.`, "tooLarge");
}
