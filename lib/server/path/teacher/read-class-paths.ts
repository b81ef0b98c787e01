import { afterMoves } from "../../play/moves-first";
import { readPaths, type StoredPath } from "../read-path";

const STUDENTS_A_QUERY = 6;

/** Reads a few students at a time, so that children's moves get the embedded database's one connection in between. */
export async function readClassPaths<Student extends { id: string }>(
  students: Student[],
  now: Date,
): Promise<(Student & { path: StoredPath })[]> {
  const found = [];
  for (let start = 0; start < students.length; start += STUDENTS_A_QUERY) {
    const few = students.slice(start, start + STUDENTS_A_QUERY);
    const paths = await afterMoves(() =>
      readPaths(
        few.map(({ id }) => id),
        now,
      ),
    );
    for (const student of few) {
      const path = paths.get(student.id);
      if (path) found.push({ ...student, path });
    }
  }
  return found;
}
