// One CSV file of an export, read by its headings.
import { CsvError, parse } from "csv-parse/sync";
import { fold, rowsOf } from "../cells";
import { idOf, wasRounded } from "../read-id";
import { decode } from "../read-text";
import { MAX_ID_LENGTH, UnreadableList, type Encoding, type Row } from "../types";
import { MAX_EXPORT_ROWS, tooLarge, type ExportFile } from "./types";

const LONGEST_ROW = 100_000;
/** OneRoster allows ids of up to 255 characters. */
const LONGEST_KEY = 255;

export class Entry {
  constructor(
    private readonly file: string,
    private readonly row: Row,
    private readonly columns: Map<string, number>,
  ) {}

  get where(): string {
    return `${this.file}, row ${this.row.line}`;
  }

  refuse(cause: string): UnreadableList {
    return new UnreadableList(`${this.where}: ${cause}`);
  }

  /** The first of these columns that is filled in, or "". */
  text(...headings: string[]): string {
    return (
      headings.map((heading) => this.row.cells[this.columns.get(fold(heading)) ?? -1]).find(Boolean) ?? ""
    );
  }

  limited(longest: number, ...headings: string[]): string {
    const text = this.text(...headings);
    if (text.length > longest) throw this.refuse(`“${headings[0]}” is longer than ${longest} characters.`);
    return text;
  }

  /** As it was before a spreadsheet took it for a number. */
  id(heading: string, longest = MAX_ID_LENGTH): string | null {
    const id = idOf(this.limited(longest, heading));
    if (id && wasRounded(id))
      throw this.refuse(
        `a spreadsheet has rounded “${heading}” to ${id}. Export the file again, and do not save it from Excel.`,
      );
    return id;
  }

  /** An id that other rows refer to. A spreadsheet may have dropped its leading zeros in only some of the files. */
  key(heading: string): string {
    const id = this.id(heading, LONGEST_KEY);
    if (!id) throw this.refuse(`“${heading}” is empty.`);
    return id.replace(/^0+(?=\d+$)/, "");
  }
}

export function entriesOf(file: string, header: string[], rows: Row[]): Entry[] {
  const columns = new Map(header.map((heading, index) => [fold(heading), index] as const).reverse());
  return rows.map((row) => new Entry(file, row, columns));
}

/** Names the file in whatever `read` cannot read. */
export function inFile<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof CsvError)
      throw new UnreadableList(`${name}, row ${Number(error.records) + 1}: ${causeOf(error)}`);
    if (error instanceof UnreadableList) throw new UnreadableList(`${name}: ${error.message}`, error.code);
    throw error;
  }
}

// The parser's own message can quote a cell, which may be a password.
function causeOf({ code }: CsvError): string {
  if (code === "CSV_QUOTE_NOT_CLOSED") return "a quotation mark is never closed.";
  return code === "CSV_MAX_RECORD_SIZE"
    ? "the row is too long, or a quotation mark is never closed."
    : "it is not valid CSV.";
}

function rowsIn(text: string): Row[] {
  // Excel saves CSV with semicolons in much of the world.
  const [first = ""] = text.trimStart().split(/[\r\n]/, 1);
  const delimiter = [",", ";", "\t"].find((each) => first.includes(each)) ?? ",";
  const records = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: LONGEST_ROW,
    to: MAX_EXPORT_ROWS + 2,
  });
  if (records.length > MAX_EXPORT_ROWS + 1)
    throw tooLarge(`It has more than ${MAX_EXPORT_ROWS.toLocaleString("en")} rows.`);
  return rowsOf(records.map((cells, index) => ({ line: index + 1, cells })));
}

export function readTable(
  { name, bytes }: ExportFile,
  needed: string[],
  encoding: Encoding = "utf-8",
): Entry[] {
  const rows = inFile(name, () => rowsIn(decode(bytes, encoding)));
  const [header, ...rest] = /^sep=/i.test(rows[0]?.cells[0] ?? "") ? rows.slice(1) : rows;
  if (!header) throw new UnreadableList(`${name} is empty.`);
  const lacking = needed.find((heading) => !header.cells.some((cell) => fold(cell) === fold(heading)));
  if (lacking) throw new UnreadableList(`${name}, row ${header.line}: there is no column “${lacking}”.`);
  // A stray comma would shift every later cell, and could put a password where a name belongs.
  const shifted = rest.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
  if (shifted)
    throw new UnreadableList(
      `${name}, row ${shifted.line}: it has more cells than there are headings. Put quotation marks around text that holds a comma.`,
    );
  return entriesOf(name, header.cells, rest);
}

/** By key. A row that repeats another's key is refused, unless it is a copy of it as far as `same` can tell. */
export function byKey(entries: Entry[], heading: string, same: string[]): Map<string, Entry> {
  const found = new Map<string, Entry>();
  for (const entry of entries) {
    const key = entry.key(heading);
    const earlier = found.get(key);
    if (!earlier) found.set(key, entry);
    else if (same.some((each) => earlier.text(each) !== entry.text(each)))
      throw entry.refuse(
        `“${heading}” is ${key}, as in ${earlier.where}, which is someone or something else.`,
      );
  }
  return found;
}
