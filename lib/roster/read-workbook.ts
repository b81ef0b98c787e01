import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { rowsOf } from "./cells";
import { MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES, tooManyColumns, tooManyRows } from "./types";
import { UnreadableList, type Sheet } from "./types";

const MAX_CELLS = 5_000_000;
const ROW_OR_CELL = /<(?:\w+:)?(row|c)\s([^<>]*)>/g;
const NUMBER_CELL = /<c\s([^<>]*)><v>(\d+)(?:\.0)?<\/v>/g;

function attribute(attributes: string, name: string): string {
  return attributes.match(`(?:^|\\s)${name}\\s*=\\s*["']([^"']*)`)?.[1] ?? "";
}

/** fflate unpacks each part into a buffer of the size it declares, so a false size gains nothing. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      total += Math.max(size, originalSize);
      if (total > MAX_UNPACKED_BYTES) {
        const message = "The workbook is larger than 50 MB unpacked. Save only your class and try again.";
        throw new UnreadableList(message, "tooLarge");
      }
      return /\.(xml|rels)$/.test(name);
    },
  });
}

/** The reader fills in every cell up to the farthest one, so one stray cell could use up the memory. */
function cellsNeeded(xml: string): number {
  let [row, rows, columns] = [0, 0, 0];
  for (const [, tag, attributes = ""] of xml.matchAll(ROW_OR_CELL)) {
    const [, letters = "", digits = "0"] = /^([A-Z]*)(.*)$/.exec(attribute(attributes, "r")) ?? [];
    row = Math.max(row, Number(digits));
    if (tag === "row" || attributes.endsWith("/")) continue;
    rows = row;
    const column = [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
    columns = Math.max(columns, column);
    if (!(rows <= MAX_ROWS)) throw tooManyRows();
    if (columns > MAX_COLUMNS) throw tooManyColumns();
  }
  return row + rows * columns;
}

/** For each cell style, the digits that a format such as "00000" pads a number to. */
function paddings(styles: string): number[] {
  const tags = (xml: string, name: string): string[] =>
    xml.match(new RegExp(`<${name}\\s[^<>]*>`, "g")) ?? [];
  const formats = new Map(
    tags(styles, "numFmt").map((tag) => [attribute(tag, "numFmtId"), attribute(tag, "formatCode")]),
  );
  const cellStyles = styles.slice(styles.indexOf("<cellXfs"), styles.indexOf("</cellXfs>"));
  return tags(cellStyles, "xf").map(
    (tag) => /^0{2,20}$/.exec(formats.get(attribute(tag, "numFmtId")) ?? "")?.[0].length ?? 0,
  );
}

/** Excel shows the ID 123 as 00123 through its number format, which the reader would drop. */
function withLeadingZeros(xml: string, widths: number[]): string {
  if (!widths.some(Boolean)) return xml;
  return xml.replace(NUMBER_CELL, (cell, attributes: string, digits: string) => {
    const width = widths[Number(attribute(attributes, "s"))];
    if (!width || !["", "n"].includes(attribute(attributes, "t"))) return cell;
    return `<c r="${attribute(attributes, "r")}" t="str"><v>${digits.padStart(width, "0")}</v>`;
  });
}

function checkedCopy(bytes: Uint8Array): Uint8Array {
  const parts = unpack(bytes);
  const widths = paddings(strFromU8(parts["xl/styles.xml"] ?? new Uint8Array()));
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData")) continue;
    cells += cellsNeeded(xml);
    if (!(cells <= MAX_CELLS)) throw tooManyColumns();
    parts[name] = strToU8(withLeadingZeros(xml, widths));
  }
  return zipSync(parts, { level: 0 });
}

/** Some programs store the number 123456789012 as 1.23456789012E11. */
function wholeDigits(stored: string): string {
  return Number.isSafeInteger(Number(stored)) ? String(Number(stored)) : stored;
}

function textOf(value: unknown): string {
  return value instanceof Date ? (value.toJSON() ?? "").slice(0, 10) : String(value ?? "").toWellFormed();
}

export async function sheetsOfWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readExcelFile(new Blob([checkedCopy(bytes) as BlobPart]), {
      parseNumber: wholeDigits,
    });
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: rowsOf(data.map((cells, index) => ({ line: index + 1, cells: cells.map(textOf) }))),
    }));
  } catch (error) {
    if (error instanceof UnreadableList) throw error;
    throw new UnreadableList(
      "This file is not an Excel workbook (.xlsx), or it is damaged. Save it as .xlsx or CSV, or paste the names.",
    );
  }
}
