import { decode, rowsOfText } from "./read-text";
import { sheetsOfWorkbook } from "./read-workbook";
import { studentsIn } from "./students-in";
import { fileTooLarge, MAX_FILE_BYTES, UnreadableList } from "./types";
import type { ReadOptions, Roster, Sheet } from "./types";

const ZIP = "504b0304";

/** Files that teachers are given and we cannot read, by their first four bytes. */
const OTHER_FORMATS: Record<string, string> = {
  d0cf11e0:
    "This is an old Office file (.xls, .doc) or has a password. Save it as .xlsx or CSV, without one.",
  "25504446": "This is a PDF. Copy the names out of it and paste them.",
  "89504e47": "This is a picture. Type or paste the names instead.",
  ffd8ffe0: "This is a picture. Type or paste the names instead.",
  ffd8ffe1: "This is a picture. Type or paste the names instead.",
};

function rosterOf(allSheets: Sheet[], options: ReadOptions): Roster {
  const sheets = allSheets.filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new UnreadableList("The list is empty.");
  const roster = studentsIn(sheets, options);
  if (!roster) throw new UnreadableList(`There is no sheet named “${options.sheet}”.`);
  return roster;
}

/** Names one to a line, or cells copied from a spreadsheet. */
export function readPastedNames(text: string, options: ReadOptions = {}): Roster {
  if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw fileTooLarge();
  return rosterOf([{ name: "", rows: rowsOfText(text) }], options);
}

/** A CSV, TSV, text or xlsx file, whatever it is named. */
export async function readRosterFile(bytes: Uint8Array, options: ReadOptions = {}): Promise<Roster> {
  if (bytes.length > MAX_FILE_BYTES) throw fileTooLarge();
  const start = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (OTHER_FORMATS[start]) throw new UnreadableList(OTHER_FORMATS[start]);
  if (start === ZIP) return rosterOf(await sheetsOfWorkbook(bytes), options);
  return rosterOf([{ name: "", rows: rowsOfText(decode(bytes, options.encoding ?? "utf-8")) }], options);
}
