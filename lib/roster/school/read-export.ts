// Tells an export's format from its files, and reads it.
import { unzipSync } from "fflate";
import { decode, rowsOfText } from "../read-text";
import { sheetsOfWorkbook } from "../read-workbook";
import { fileTooLarge, MAX_CLASS_SIZE, MAX_FILE_BYTES, UnreadableList } from "../types";
import { commonGrade } from "./fields";
import { readSectionsExport } from "./read-sections";
import { readSheets } from "./read-sheet";
import { readUsersExport, type Open } from "./read-users";
import { inFile, readTable } from "./table";
import {
  EXPORT_FILES,
  MAX_EXPORT_BYTES,
  MAX_EXPORT_STUDENTS,
  MAX_EXPORT_UNPACKED_BYTES,
  tooLarge,
} from "./types";
import type { ExportFile, ReadChoices, SchoolList } from "./types";

const MEGABYTE = 1024 * 1024;
const baseName = (path: string): string => path.split(/[/\\]/).at(-1) ?? "";
const isZip = ({ bytes }: ExportFile): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 0x20;

export const isExportFile = (path: string): boolean => EXPORT_FILES.includes(baseName(path).toLowerCase());

export function checkExportSize(bytes: number): void {
  if (bytes > MAX_EXPORT_BYTES)
    throw tooLarge(`The export is larger than ${MAX_EXPORT_BYTES / MEGABYTE} MB.`);
}

/** Null for a workbook, which is a zip too. fflate unpacks each file into the size that it declares, so a false size gains nothing. */
function unpack({ name, bytes }: ExportFile): ExportFile[] | null {
  let [total, isWorkbook] = [0, false];
  try {
    const files = unzipSync(bytes, {
      filter: (file) => {
        isWorkbook ||= file.name === "xl/workbook.xml";
        if (!isExportFile(file.name)) return false;
        total += Math.max(file.size, file.originalSize);
        if (total > MAX_EXPORT_UNPACKED_BYTES)
          throw tooLarge(`${name} is larger than ${MAX_EXPORT_UNPACKED_BYTES / MEGABYTE} MB unpacked.`);
        return true;
      },
    });
    return isWorkbook
      ? null
      : Object.entries(files).map(([path, unpacked]) => ({ name: path, bytes: unpacked }));
  } catch (error) {
    throw error instanceof UnreadableList
      ? error
      : new UnreadableList(`${name} is damaged, or has a password.`);
  }
}

function readFiles(files: ExportFile[], choices: ReadChoices): SchoolList {
  const byName = new Map<string, ExportFile>();
  for (const file of files.filter(({ name }) => isExportFile(name))) {
    const name = baseName(file.name);
    if (byName.has(name.toLowerCase()))
      throw new UnreadableList(`The export has two files named ${name}. Import one folder at a time.`);
    byName.set(name.toLowerCase(), { ...file, name });
  }
  const open: Open = (name, headings, required) => {
    const file = byName.get(name);
    if (!file && required)
      throw new UnreadableList(
        `The export has no ${name}. Give all its files together, as a folder or a zip.`,
      );
    return file ? readTable(file, headings, choices.encoding) : null;
  };
  if (["users.csv", "enrollments.csv", "classes.csv"].some((name) => byName.has(name)))
    return readUsersExport(open, choices);
  if (byName.size > 0) return readSectionsExport(open, choices);
  throw new UnreadableList(
    "No OneRoster or School Data Sync files were found, such as users.csv or Student.csv. Give a plain spreadsheet by itself.",
  );
}

async function readOne(file: ExportFile, choices: ReadChoices): Promise<SchoolList> {
  const unpacked = isZip(file) && unpack(file);
  if (unpacked) return readFiles(unpacked, choices);
  if (file.bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  const name = baseName(file.name);
  const sheets = isZip(file)
    ? await sheetsOfWorkbook(file.bytes)
    : [{ name: "", rows: inFile(name, () => rowsOfText(decode(file.bytes, choices.encoding ?? "utf-8"))) }];
  const isPartOfExport =
    sheets[0]?.rows[0]?.cells.some((cell) => /^(sourcedId|School SIS ID)$/i.test(cell)) && isExportFile(name);
  return isPartOfExport ? readFiles([file], choices) : readSheets(name, sheets, choices);
}

/** The files of a folder, one zip, or one spreadsheet. */
export async function readExport(files: ExportFile[], choices: ReadChoices): Promise<SchoolList> {
  checkExportSize(files.reduce((sum, { bytes }) => sum + bytes.length, 0));
  const list = files.length === 1 ? await readOne(files[0]!, choices) : readFiles(files, choices);
  if (list.students.size > MAX_EXPORT_STUDENTS)
    throw tooLarge(`The export has more than ${MAX_EXPORT_STUDENTS.toLocaleString("en")} students.`);
  if (list.classes.every(({ studentIds }) => studentIds.size === 0))
    throw new UnreadableList(["The export puts no student in any class.", ...list.notes].join(" "));
  return {
    ...list,
    classes: list.classes.map((group) => ({
      ...group,
      grade: group.grade ?? commonGrade(group, list.students),
    })),
  };
}

export function checkClassSize(name: string, size: number): void {
  if (size > MAX_CLASS_SIZE)
    throw new UnreadableList(
      `${name} would have ${size} students, and a class holds at most ${MAX_CLASS_SIZE}. Leave that class out.`,
    );
}
