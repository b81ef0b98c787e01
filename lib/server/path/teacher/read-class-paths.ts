import { chunk } from "es-toolkit";
import { afterMoves } from "../../play/moves-first";
import { readPaths, type StoredPath } from "../read-path";

const STUDENTS_A_QUERY = 6;

/** Reads a few students at a time, so that children's moves get the embedded database's one connection in between. */
export async function readClassPaths<Student extends { id: string }>(
  students: Student[],
  now: Date,
): Promise<(Student & { path: StoredPath })[]> {
  const found = [];
  for (const few of chunk(students, STUDENTS_A_QUERY)) {
    const ids = few.map(({ id }) => id);
    const paths = await afterMoves(() => readPaths(ids, now));
    for (const student of few) {
      const path = paths.get(student.id);
      if (path) found.push({ ...student, path });
    }
  }
  return found;
}
