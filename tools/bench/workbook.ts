import { strToU8, zipSync } from "fflate";
import { seededRandom } from "@/lib/engine/seeded";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const ROWS = 19_000;
const COLUMNS = [..."ABCDEFGHIJKLMNOPQRSTUVWXY"];

/** A made-up district's list, just under the largest file that is accepted: 19,000 children in 25 columns. */
export function largeWorkbook(): Uint8Array {
  const random = seededRandom(7);
  const word = (): string =>
    Array.from({ length: 8 }, () => String.fromCharCode(97 + 26 * random())).join("");
  const headings = ["First name", "Last name", "Student ID", "Class"];
  const cellsOf = (row: number): string[] =>
    row === 1
      ? COLUMNS.map((column, at) => headings[at] ?? `Field ${column}`)
      : COLUMNS.map((_, at) => [word(), word(), `S${row}`, `Room ${Math.floor(row / 25)}`][at] ?? word());
  const rows = Array.from({ length: ROWS }, (_, index) => {
    const row = index + 1;
    const cells = cellsOf(row).map(
      (text, at) => `<c r="${COLUMNS[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`,
    );
    return `<row r="${row}">${cells.join("")}</row>`;
  });
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="All" sheetId="1" r:id="all"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="all" Type="${RELATIONS}/worksheet" Target="worksheets/all.xml"/></Relationships>`,
    "xl/worksheets/all.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
