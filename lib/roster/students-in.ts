import { findHeader } from "./headings";
import { layoutOf, type Layout } from "./layout";
import { listsAdultsToo, namesAClass } from "./not-students";
import { readRow, type ReadRow } from "./read-row";
import { nameKey, nameOf } from "./same-child";
import { stackLists } from "./side-by-side";
import {
  MAX_CLASS_SIZE,
  MAX_ROWS,
  tooManyRows,
  type ReadOptions,
  type Roster,
  type Row,
  type Sheet,
} from "./types";

const NO_CLASS = "No class given";
const NO_ROLES =
  "A file of this kind lists teachers and other adults too, and this one has no Role column to tell them by.";

/** With no class column, titles such as "Room 12" between the names part the classes. */
function withClasses(rows: ReadRow[], above: Row[], layout: Layout): ReadRow[] {
  let title = above.map((row) => row.cells.join(" ").trim()).findLast(namesAClass) ?? "";
  return rows.map((row) => {
    if (row.skip === "looks like a heading" && namesAClass(row.name)) title = row.name;
    const className = layout.columns.className === undefined ? title : row.className;
    return { ...row, className: className.slice(0, 100) || NO_CLASS };
  });
}

/** An ID seen before is the same child's row again, or else a fault. Without IDs nobody is dropped. */
function withoutRepeats(rows: ReadRow[]): ReadRow[] {
  const seen = new Map<string, ReadRow>();
  return rows.map((row) => {
    const id = row.person.externalId ?? (row.person.canvasId && `${row.person.canvasId} in Canvas`);
    if (row.skip || !id) return row;
    const first = seen.get(id);
    if (!first) seen.set(id, row);
    if (!first) return row;
    if (nameKey(first.person) === nameKey(row.person)) return { ...row, skip: `repeats line ${first.line}` };
    const clash = `gives ${nameOf(row.person)} the ID ${id}, which line ${first.line} gives ${nameOf(first.person)}`;
    return { ...row, fault: row.fault ?? `${clash}. Correct the list, or choose another ID column or none.` };
  });
}

function classesOf(rows: ReadRow[]): Roster["classes"] {
  const members = new Map<string, Set<string | number>>();
  for (const { skip, className, person, line } of rows) {
    if (!skip) members.set(className, (members.get(className) ?? new Set()).add(person.externalId ?? line));
  }
  return [...members]
    .map(([name, ids]) => ({ name, size: ids.size }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

function notesOn(students: ReadRow[], layout: Layout, options: ReadOptions): string[] {
  const notes: string[] = [];
  const guessed = students.filter((row) => row.guessedSplit);
  const [example] = guessed;
  if (example) {
    const others = guessed.length > 1 ? ` and ${guessed.length - 1} more like it` : "";
    notes.push(
      `Check “${example.name}” (line ${example.line})${others}: the first name is taken to be ` +
        `“${example.person.givenName}”. Writing “Last, First” settles it.`,
    );
  }
  if (layout.capitalLastNames) notes.push("The words in capitals are taken as the last name.");
  const reformatted = students.find((row) => row.writtenId);
  if (reformatted) {
    const { writtenId, line, person } = reformatted;
    notes.push(`IDs written like “${writtenId}” (line ${line}) are kept like ${person.externalId}.`);
  }
  const nameless = students.find((row) => row.lacksFirstName);
  if (nameless)
    notes.push(`Line ${nameless.line} has no first name, so “${nameless.name}” stands in for it.`);
  const commas = students.length > 0 && students.every((row) => /^[^ ,]+ [^,]+, [^ ,]+ /.test(row.name));
  if (commas && layout.nameOrder === "usual" && !layout.header && !options.nameOrder) {
    notes.push("Each line is read as one student, “Last, First”. If a line holds two students, part them.");
  }
  return notes;
}

function problemWith(students: ReadRow[], layout: Layout, largestClass: number): string | null {
  const { fullName, givenName, familyName } = layout.columns;
  if (layout.body.length === 0) return "The list has headings but no students.";
  if ((fullName ?? givenName ?? familyName) === undefined) {
    return "No column of names was found. Choose the column that holds them, or head it “Name”.";
  }
  const faulty = students.find((row) => row.fault);
  if (faulty) return `Line ${faulty.line} ${faulty.fault}`;
  if (students.length === 0) return "No students were found in the list.";
  if (largestClass <= MAX_CLASS_SIZE) return null;
  return `The list has ${largestClass} students in one class, and a class holds at most ${MAX_CLASS_SIZE}.`;
}

function sheetOf(sheets: Sheet[], wanted: string | undefined): Sheet | undefined {
  if (wanted !== undefined) return sheets.find(({ name }) => name === wanted);
  return sheets.find(({ rows }) => findHeader(rows)) ?? sheets[0];
}

/** Null when there is no such sheet. */
export function studentsIn(sheets: Sheet[], options: ReadOptions): Roster | null {
  const sheet = sheetOf(sheets, options.sheet);
  if (!sheet) return null;
  const stacked = options.headerLine === undefined ? stackLists(sheet.rows) : null;
  const table = stacked?.rows ?? sheet.rows;
  if (table.length > MAX_ROWS) throw tooManyRows();
  const layout = layoutOf(table, options);
  const above = table.filter((row) => row.line < (layout.header?.line ?? 0));
  const everyone = withClasses(
    layout.body.map((row) => readRow(row, layout)),
    above,
    layout,
  );
  const classes = classesOf(everyone);
  const isChosen = (name: string): boolean => options.className === undefined || name === options.className;
  const rows = withoutRepeats(everyone.filter((row) => isChosen(row.className)));
  const students = rows.filter((row) => !row.skip);
  const largestClass = Math.max(0, ...classes.filter(({ name }) => isChosen(name)).map(({ size }) => size));

  const notes = [...layout.notes, ...notesOn(students, layout, options)];
  if (stacked) notes.unshift(stacked.note);
  const mayHoldAdults = layout.columns.role === undefined && listsAdultsToo(layout.header?.cells ?? []);
  if (mayHoldAdults) notes.unshift(NO_ROLES);
  if (sheets.length > 1 && options.sheet === undefined) {
    notes.unshift(`The workbook has ${sheets.length} sheets. This is “${sheet.name}”.`);
  }
  return {
    sheets: sheets.flatMap(({ name }) => name || []),
    sheet: sheet.name,
    headerLine: layout.header?.line ?? 0,
    headings: layout.headings,
    columns: layout.columns,
    nameOrder: layout.nameOrder,
    classes: classes.length > 1 ? classes : [],
    students: students.map(({ line, person }) => ({ line, person })),
    skipped: rows.flatMap(({ line, name, skip, person, fault }) => {
      if (!skip) return [];
      const isGuess = skip.startsWith("looks like") && !fault && person.givenName !== "";
      return [{ line, name, reason: skip, ...(isGuess && { person }) }];
    }),
    mayHoldAdults,
    notes,
    problem: problemWith(students, layout, largestClass),
  };
}
