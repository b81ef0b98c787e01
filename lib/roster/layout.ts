import { filled, fold, mostly } from "./cells";
import { findHeader, meaningOf, putsFamilyFirst } from "./headings";
import { isStudentRole } from "./not-students";
import { writesLastNamesInCapitals } from "./split-name";
import { statusRule, type StatusRule } from "./status";
import { FIELDS, type Columns, type Field, type NameOrder, type ReadOptions, type Row } from "./types";

/** Where a list keeps what. */
export interface Layout {
  header: Row | null;
  body: Row[];
  headings: string[];
  columns: Columns;
  nameOrder: NameOrder;
  /** Most names are like "BRANDT Otto". */
  capitalLastNames: boolean;
  status: StatusRule;
  /** Set only for Canvas's own gradebook file. */
  canvas: { id: number; login: number; section: number } | null;
  notes: string[];
}

const valuesIn = (rows: Row[], column: number): string[] => rows.flatMap((row) => row.cells[column] || []);

function canvasColumns(header: Row, body: Row[]): Layout["canvas"] {
  const at = (key: string): number => header.cells.findIndex((cell) => fold(cell) === key);
  const canvas = { id: at("id"), login: at("sisloginid"), section: at("section") };
  const hasPoints = body.slice(0, 3).some((row) => row.cells.some((cell) => fold(cell) === "pointspossible"));
  const isCanvas = canvas.login >= 0 || at("sisuserid") >= 0 || (hasPoints && canvas.section >= 0);
  return isCanvas && canvas.id >= 0 ? canvas : null;
}

function columnsByHeading(header: Row, body: Row[], canvasId: number | undefined, notes: string[]): Columns {
  const meanings = header.cells.map(meaningOf);
  const candidates = (field: Field): number[] =>
    meanings
      .flatMap((meaning, column) => (meaning?.field === field ? [{ column, rank: meaning.rank }] : []))
      .filter(({ column }) => column !== canvasId && valuesIn(body, column).length > 0)
      .sort((a, b) => a.rank - b.rank)
      .map(({ column }) => column);

  const columns: Columns = {};
  for (const field of FIELDS) columns[field] = candidates(field)[0];
  const heading = (column: number | undefined): string => header.cells[column ?? -1] ?? "";

  // "Nombre" beside "Apellido" is the first name, and "Name" beside "Vorname" the last.
  const plain = candidates("fullName").find((column) => /name|nom/.test(fold(heading(column))));
  if (plain !== undefined && (columns.givenName === undefined) !== (columns.familyName === undefined)) {
    const part = columns.givenName ?? columns.familyName ?? -1;
    const holdsBoth = mostly(body, (row) =>
      fold(row.cells[plain] ?? "").includes(fold(row.cells[part] ?? "")),
    );
    const isPart = !holdsBoth && !/preferred|full|completo/.test(fold(heading(part) + heading(plain)));
    if (isPart) columns[columns.givenName === undefined ? "givenName" : "familyName"] = plain;
  }
  if (columns.givenName === undefined && columns.fullName === undefined) {
    [columns.givenName, columns.nickname] = [columns.nickname, undefined];
  }
  if (columns.givenName !== undefined && columns.familyName !== undefined) columns.fullName = undefined;
  if (columns.fullName !== undefined) columns.givenName = columns.familyName = undefined;

  // "Type" and "Position" can mean anything.
  const roles = valuesIn(body, columns.role ?? -1);
  if (!/rol/.test(fold(heading(columns.role))) && !roles.some(isStudentRole)) columns.role = undefined;

  const [id, otherId] = candidates("externalId");
  if (otherId !== undefined) {
    notes.push(`The school’s ID is taken from “${heading(id)}”, not from “${heading(otherId)}”.`);
  }
  if (columns.fullName === undefined && columns.givenName !== undefined && columns.familyName === undefined) {
    notes.push("No column of last names was found.");
  }
  return columns;
}

const isWords = (value: string): boolean => /\p{L}/u.test(value) && !/[\d@]/.test(value);

function holdsNames(values: string[]): boolean {
  const repeats = values.length > 3 && new Set(values).size <= 2;
  return mostly(values, (value) => isWords(value) && !/^[MFX]$/.test(value)) && !repeats;
}

function holdsIds(values: string[]): boolean {
  const numbersTheRows = mostly(values, (value) => /^[1-9]\d?[.)]?$/.test(value));
  const looksRight = mostly(values, (value) => /^[a-z]{0,4}-?\d+$/i.test(value));
  return looksRight && !numbersTheRows && new Set(values).size * 2 > values.length;
}

function columnsByContent(body: Row[], width: number, notes: string[]): Columns {
  if (width === 1) {
    const field = meaningOf(body[0]?.cells[0] ?? "")?.field;
    return field === "givenName" || field === "nickname" ? { givenName: 0 } : { fullName: 0 };
  }
  const values = Array.from({ length: width }, (_, column) => valuesIn(body.slice(0, 200), column));
  const where = (test: (values: string[]) => boolean): number[] =>
    values.flatMap((column, index) => (test(column) ? [index] : []));
  const [role] = where((column) => mostly(column, isStudentRole));
  const [first, second] = where(holdsNames).filter((column) => column !== role);
  const [externalId] = where(holdsIds);
  if (first === undefined) return {};
  const joined = body
    .slice(0, 200)
    .map(({ cells }) => `${cells[first] ?? ""} ${cells[second ?? -1] ?? ""}`.trim());
  const startsInCapitals = mostly(values[first] ?? [], (name) => !/\p{Ll}/u.test(name));
  const familyFirst = second !== undefined && startsInCapitals && writesLastNamesInCapitals(joined);
  const inOneColumn =
    second === undefined || (!familyFirst && mostly(values[first] ?? [], (name) => /[ ,]/.test(name)));
  const [givenName, familyName] = familyFirst ? [second, first] : [first, second ?? first];
  const taken = inOneColumn
    ? `column ${first + 1} is taken as the name`
    : `column ${givenName + 1} is taken as the first name, column ${familyName + 1} as the last name`;
  const id = externalId === undefined ? "" : ` and column ${externalId + 1} as the school’s ID`;
  if (second !== undefined || id) notes.push(`No headings were recognized, so ${taken}${id}. Check that.`);
  if (inOneColumn && second !== undefined) {
    notes.push(`Column ${second + 1} is not read. If it is a second list of students, add it afterwards.`);
  }
  return {
    ...(inOneColumn ? { fullName: first } : { givenName, familyName }),
    externalId,
    role,
  };
}

/** Headings in words we do not know still show: they are words above a column of numbers. */
function unknownHeader(rows: Row[]): Row | null {
  const [first, ...rest] = rows.filter((row) => filled(row).length > 1).slice(0, 20);
  if (!first || rest.length === 0 || !filled(first).every((cell) => !/\d/.test(cell))) return null;
  const overNumbers = (cell: string, column: number): boolean =>
    cell !== "" && rest.every((row) => /\d/.test(row.cells[column] ?? ""));
  return first.cells.some(overNumbers) ? first : null;
}

export function layoutOf(rows: Row[], options: ReadOptions): Layout {
  const header =
    options.headerLine === undefined
      ? (findHeader(rows) ?? unknownHeader(rows))
      : (rows.find((row) => row.line === options.headerLine) ?? null);
  const body = rows.filter((row) => row.line > (header?.line ?? 0));
  const width = rows.reduce((widest, row) => Math.max(widest, row.cells.length), 1);
  const canvas = header && canvasColumns(header, body);

  const notes: string[] = [];
  const named = header ? columnsByHeading(header, body, canvas?.id, notes) : {};
  const hasName = (named.fullName ?? named.givenName ?? named.familyName) !== undefined;
  const columns = options.columns ?? (hasName ? named : columnsByContent(body, width, notes));

  const example = body.find((row) => filled(row).length > 1) ?? body[0];
  const headings = Array.from({ length: width }, (_, column) =>
    (header?.cells[column] || `Column ${column + 1}: ${example?.cells[column] ?? ""}`).slice(0, 50),
  );
  const nameHeading = (header ?? rows[0])?.cells[columns.fullName ?? -1] ?? "";
  const nameOrder = options.nameOrder ?? (putsFamilyFirst(nameHeading) ? "familyFirst" : "usual");
  const capitalLastNames =
    nameOrder !== "givenFirst" &&
    writesLastNamesInCapitals(valuesIn(body.slice(0, 200), columns.fullName ?? -1));
  const status = statusRule(
    header?.cells[columns.status ?? -1] ?? "Status",
    valuesIn(body, columns.status ?? -1),
  );
  return {
    ...{ header, body, headings, columns, nameOrder, capitalLastNames, status, canvas },
    notes: [...(options.columns ? [] : notes), ...(status.note ? [status.note] : [])],
  };
}
