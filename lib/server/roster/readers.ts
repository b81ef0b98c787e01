// The reading of uploaded lists, which can take seconds. `readAside` runs these.
import { readPastedNames, readRosterFile } from "@/lib/roster/read-roster";
import { readExport } from "@/lib/roster/school/read-export";
import type { SchoolList } from "@/lib/roster/school/types";
import { MAX_CLASS_SIZE, type Roster } from "@/lib/roster/types";
import type { PreviewInput } from "./import-input";

/** A district's file can list thousands of adults. */
const MAX_SKIPPED_SHOWN = 200;

/** A list, less the rows that no page will show: copying thousands between threads would hold up play. */
export interface ClassList extends Roster {
  studentCount: number;
  skippedCount: number;
}

async function classList({ list, options }: PreviewInput): Promise<ClassList> {
  const { students, skipped, ...roster } =
    "text" in list
      ? readPastedNames(list.text, options)
      : await readRosterFile(Buffer.from(list.base64, "base64"), options);
  return {
    ...{ ...roster, studentCount: students.length, skippedCount: skipped.length },
    students: students.length > MAX_CLASS_SIZE ? [] : students,
    skipped: skipped.slice(0, MAX_SKIPPED_SHOWN),
  };
}

type SchoolUpload = Parameters<typeof readExport>[1] & { files: { name: string; base64: string }[] };

function schoolList(upload: SchoolUpload): Promise<SchoolList> {
  const files = upload.files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, "base64") }));
  return readExport(files, upload);
}

export const READERS = { classList, schoolList };
