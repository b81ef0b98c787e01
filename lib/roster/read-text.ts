import { CsvError, parse } from "csv-parse/sync";
import iconv from "iconv-lite";
import { filled, mostly, rowsOf, tidy } from "./cells";
import { findHeader, HEADER_SEARCH_ROWS, headerScore } from "./headings";
import { namesAGroup } from "./not-students";
import { listsRecipients, recipientsIn } from "./recipients";
import { MAX_COLUMNS, MAX_ROWS, tooManyColumns, tooManyRows, UnreadableList } from "./types";
import type { Encoding, Row } from "./types";

const SEPARATORS = ["\t", ";", "|", ","];
/** Decoding lets no NUL through, so with this separator each line is one cell. */
const NO_SEPARATOR = "\0";
const LINE_END = /\r\n|[\r\n\v\f\u2028\u2029]/g;

export function decode(bytes: Uint8Array, encoding: Encoding): string {
  const text = iconv.decode(Buffer.from(bytes), encoding);
  const at = text.search(/[\ufffd\0]/);
  if (at < 0 && text.isWellFormed()) return text;
  const line = text.slice(0, at).split(LINE_END).length;
  const found = text[at] === "\0" ? "a NUL character" : "characters that cannot be read that way";
  throw new UnreadableList(
    `This file is not ${encoding.toUpperCase()} text: line ${line} has ${found}. ` +
      "Choose the encoding it was saved in, or save it again as “CSV UTF-8”.",
    "encoding",
  );
}

function split(text: string, delimiter: string): Row[] {
  const lines: Row[] = [];
  // A space after a closing quote would make the quotes part of the cell.
  parse(text.replace(/" +(?=[,;|\t\n]|$)/g, '"'), {
    delimiter,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record: (cells: string[], context) => {
      if (cells.length > MAX_COLUMNS) throw tooManyColumns();
      lines.push({ line: context.lines, cells });
      return null;
    },
  });
  return rowsOf(lines);
}

/** With no headings, commas part columns only when they cannot be those of "Last, First". */
function hasCommaColumns(lines: string[]): boolean {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, "x"));
  return mostly(unquoted, (line) => /,\S|,$|,.*[\d@]|\d,|,.*,/.test(line));
}

function firstLines(text: string): string[] {
  return text
    .split("\n", HEADER_SEARCH_ROWS * 2)
    .filter((line) => line.trim())
    .map((line) => line.slice(0, 4000));
}

function separatorOfHeadings(lines: string[]): string | undefined {
  const scores = SEPARATORS.map((separator) => {
    const rows = lines.map((line) => ({ line: 0, cells: line.split(separator, MAX_COLUMNS) }));
    const header = findHeader(rowsOf(rows));
    return header ? headerScore(header) : 0;
  });
  const best = Math.max(...scores);
  if (best > 0) return SEPARATORS[scores.indexOf(best)];
  const partsLabels = (separator: string, line: string): boolean =>
    line.includes(separator) && line.split(separator).map(tidy).every(namesAGroup);
  return SEPARATORS.find((separator) => partsLabels(separator, lines[0] ?? ""));
}

function separatorOfCells(lines: string[]): string {
  const holds = (separator: string) => (line: string) => line.trim().includes(separator);
  const common = ["\t", ";", "|"].find((separator) => mostly(lines, holds(separator)));
  if (common) return common;
  if (hasCommaColumns(lines)) return ",";
  // Of two lists side by side, one may be much the shorter.
  return lines.filter(holds("\t")).length > 1 ? "\t" : NO_SEPARATOR;
}

/** Text copied from a PDF lines its columns up with spaces. */
function withTabsForGaps(text: string): string {
  const lines = firstLines(text);
  const isLinedUp =
    mostly(lines, (line) => /\S {3,}\S/.test(line)) && !lines.some((line) => /[\t,;|]/.test(line));
  return isLinedUp ? text.replace(/(?<=\S) {3,}/g, "\t") : text;
}

/** "Ana, Ben, Cleo" on one line. */
function namesInOneLine(text: string): Row[] | null {
  const line = text.trim();
  if (/[\n\t]/.test(line)) return null;
  const names = line.split(line.includes(";") ? ";" : ",", MAX_ROWS);
  const rows = rowsOf(names.map((name, index) => ({ line: index + 1, cells: [name] })));
  const areNames = rows.every((row) => /^\p{L}/u.test(filled(row).join("")));
  return rows.length >= 3 && areNames && !findHeader([{ line: 1, cells: names }]) ? rows : null;
}

export function rowsOfText(pasted: string): Row[] {
  if (/^\s*(<(!doctype|html|table|\?xml)|\{\\rtf|[[{]\s*["{])/i.test(pasted.slice(0, 200))) {
    throw new UnreadableList(
      "This is a web page, XML, JSON or RTF, not a plain list. Open it, and save it as .xlsx or CSV or paste the names.",
    );
  }
  const whole = pasted
    .replace(/^\ufeff/, "")
    .replace(LINE_END, "\n")
    .replace(/^```\w*$/gm, "");
  // Excel's own hint. The line stays, empty, so that line numbers are those of the file.
  const hint = /^"?sep=(.)"?(?=\n)/i.exec(whole);
  const text = withTabsForGaps(whole.slice(hint?.[0].length).trimEnd());
  if (text.split("\n", MAX_ROWS + 1).length > MAX_ROWS) throw tooManyRows();
  const lines = firstLines(text);
  const stated = hint?.[1] ?? separatorOfHeadings(lines);
  if (!stated && listsRecipients(lines)) return recipientsIn(text);
  const separator = stated ?? separatorOfCells(lines);
  try {
    return namesInOneLine(text) ?? split(text, separator);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const opened = text.split("\n").findIndex((line) => line.split('"').length % 2 === 0) + 1;
    throw new UnreadableList(
      `A quotation mark${opened ? ` on line ${opened}` : ""} is never closed. Remove it or close it, and try again.`,
    );
  }
}
