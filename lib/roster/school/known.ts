// What Pipsum already holds, as far as an import needs to know.
import type { ListedRole } from "./types";

export interface KnownTeacher {
  id: string;
  email: string;
  name: string;
  isAdmin: boolean;
  removed: boolean;
}

export interface KnownPlace {
  teacherId: string;
  role: ListedRole;
  imported: boolean;
}

export interface KnownEnrollment {
  studentId: string;
  /** The child is in the class, or was until it was archived. */
  present: boolean;
  removed: boolean;
  imported: boolean;
}

export interface KnownClass {
  id: string;
  name: string;
  schoolId: string | null;
  sourceId: string | null;
  archived: boolean;
  unlisted: boolean;
  teachers: KnownPlace[];
  enrollments: KnownEnrollment[];
}

export interface KnownChild {
  id: string;
  /** The home class. */
  classId: string;
  sourceId: string | null;
  externalId: string | null;
  givenName: string;
  familyName: string;
  nickname: string | null;
}

export interface Known {
  /** The earliest account first. */
  teachers: KnownTeacher[];
  classes: KnownClass[];
  students: Map<string, KnownChild>;
}

export function groupedBy<T>(
  items: Iterable<T>,
  keysOf: (item: T) => (string | null | undefined)[],
): (key: string) => T[] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (key && !groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return (key) => groups.get(key) ?? [];
}
