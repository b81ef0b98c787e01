import { filled, fold } from "./cells";
import type { Layout } from "./layout";
import { isStudentRole, whyNotAName } from "./not-students";
import { idOf, wasRounded } from "./read-id";
import { nameAndId, splitName, withoutListMark, type SplitName } from "./split-name";
import { MAX_ID_LENGTH, MAX_NAME_LENGTH, MAX_NICKNAME_LENGTH, type Person, type Row } from "./types";

export interface ReadRow {
  line: number;
  /** The name as written. */
  name: string;
  person: Person;
  className: string;
  guessedSplit: boolean;
  /** The ID as written, when that is not how it is kept. */
  writtenId: string | null;
  lacksFirstName: boolean;
  /** Why the row is not a student's. */
  skip: string | null;
  /** What is wrong with a student's row. */
  fault: string | null;
}

function faultOf({ givenName, familyName, nickname, externalId, ...canvas }: Person): string | null {
  const ids = [externalId, canvas.canvasId, canvas.canvasLogin].map((id) => id ?? "");
  if ([givenName, familyName, nickname ?? "", ...ids].some((text) => text.includes("\ufffd"))) {
    return "has a letter that was lost (\ufffd) when the list was saved or copied in the wrong encoding. Type it again.";
  }
  if (Math.max(givenName.length, familyName.length) > MAX_NAME_LENGTH) {
    return `has a name of more than ${MAX_NAME_LENGTH} characters. Put each student on a line of their own.`;
  }
  if (nickname && nickname.length > MAX_NICKNAME_LENGTH) {
    return `has a preferred name of more than ${MAX_NICKNAME_LENGTH} characters. Shorten it, or choose no column for it.`;
  }
  if (ids.some((id) => id.length > MAX_ID_LENGTH))
    return `has an ID of more than ${MAX_ID_LENGTH} characters.`;
  if (wasRounded(externalId ?? "")) {
    return `has the ID ${externalId}: a spreadsheet has rounded it. Export the list again with IDs as text.`;
  }
  return null;
}

/** What to call the child, without the last name that some systems add. Undefined when it is their first name. */
function nicknameOf(
  preferred: string,
  { givenName, familyName }: Omit<SplitName, "guessed">,
): string | undefined {
  const lastNames = familyName.split(" ").map(fold);
  const words = preferred.split(/[ ,]+/);
  const called = words.filter((word) => words.length === 1 || !lastNames.includes(fold(word))).join(" ");
  return /^(N\/?A|n\/a|[Nn]one|NULL|null)$/.test(called) || ["", fold(givenName)].includes(fold(called))
    ? undefined
    : called;
}

function whySkipped(row: Row, name: string, layout: Layout): string | null {
  const { columns, header, canvas } = layout;
  const role = row.cells[columns.role ?? -1];
  const status = row.cells[columns.status ?? -1];
  const nameColumn = columns.fullName ?? columns.givenName ?? columns.familyName ?? -1;
  if (header && name && fold(row.cells[nameColumn] ?? "") === fold(header.cells[nameColumn] ?? "")) {
    return "repeats the headings";
  }
  if (role && !isStudentRole(role)) return `listed as ${role.slice(0, 40)}`;
  if (status && layout.status.isOut(status)) return `not enrolled (${status.slice(0, 40)})`;
  if (!name) return "no name";
  if (canvas && /^(studenttest|teststudent)$/.test(fold(name))) return "Canvas’s test student";
  return whyNotAName(name, filled(row).length === 1);
}

export function readRow(row: Row, layout: Layout): ReadRow {
  const { columns, canvas, header } = layout;
  // Long enough to be refused as a name, short enough for any pattern.
  const cell = (column: number | undefined): string => row.cells[column ?? -1]?.slice(0, 300) ?? "";
  const nameIn = (column: number | undefined): string =>
    column === 0 ? withoutListMark(cell(0)) : cell(column);
  const preferred = cell(columns.nickname);
  const given = nameIn(columns.givenName) || preferred;
  const family = `${nameIn(columns.familyName)} ${cell(columns.secondFamilyName)}`.trim();
  const name = columns.fullName === undefined ? `${given} ${family}`.trim() : nameIn(columns.fullName);

  const beside = columns.fullName === undefined ? null : nameAndId(name);
  const { guessed, ...names } = beside
    ? splitName(beside.name, layout.nameOrder, layout.capitalLastNames)
    : { givenName: given || family, familyName: given && family, guessed: false };
  const writtenId = cell(columns.externalId);
  const person: Person = {
    ...names,
    nickname: nicknameOf(preferred, names),
    externalId: idOf(writtenId || (beside?.id ?? "")),
    canvasId: idOf(cell(canvas?.id)),
    canvasLogin: cell(canvas?.login) || null,
    section: cell(canvas?.section).slice(0, MAX_ID_LENGTH) || null,
  };
  const spills = header !== null && row.cells.slice(header.cells.length).some(Boolean);
  return {
    line: row.line,
    name,
    person,
    className: cell(columns.className),
    guessedSplit: guessed,
    writtenId: person.externalId && ![person.externalId, ""].includes(writtenId) ? writtenId : null,
    lacksFirstName: !beside && !given,
    skip: whySkipped(row, beside?.name || name, layout) ?? (person.givenName ? null : "no name"),
    fault: spills
      ? "has more cells than there are headings. Put quotation marks around any cell that holds a comma."
      : faultOf(person),
  };
}
