export const MAX_FILE_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
export const MAX_ROWS = 20_000;
export const MAX_COLUMNS = 1000;
export const MAX_CLASS_SIZE = 200;
export const MAX_NAME_LENGTH = 100;
export const MAX_NICKNAME_LENGTH = 40;
export const MAX_ID_LENGTH = 100;

/** By iconv-lite's names. */
export const ENCODINGS = {
  "utf-8": "UTF-8",
  "windows-1252": "Windows Western (Excel’s plain CSV)",
  "utf-16": "UTF-16 (Excel’s Unicode Text)",
  macintosh: "Mac Western",
  "windows-1250": "Windows Central European",
  "windows-1251": "Windows Cyrillic",
  "windows-1253": "Windows Greek",
  "windows-1254": "Windows Turkish",
  "windows-1255": "Windows Hebrew",
  "windows-1256": "Windows Arabic",
  "windows-1257": "Windows Baltic",
  "windows-1258": "Windows Vietnamese",
  "windows-874": "Windows Thai",
  gb18030: "Chinese, simplified",
  big5: "Chinese, traditional",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
} as const;
export type Encoding = keyof typeof ENCODINGS;

/** What a column can hold. Every other column is left unread. */
export const FIELDS = [
  "givenName",
  "familyName",
  "secondFamilyName",
  "fullName",
  "externalId",
  "className",
  "role",
  "status",
  "nickname",
] as const;
export type Field = (typeof FIELDS)[number];

/** Each field's column, counted from 0. */
export type Columns = Partial<Record<Field, number>>;

/** How one cell holds both names. `usual` is "First Last", or "Last, First" where there is a comma. */
export const NAME_ORDERS = ["usual", "familyFirst", "givenFirst"] as const;
export type NameOrder = (typeof NAME_ORDERS)[number];

/** The teacher's choices. Whatever is left out is worked out from the list. */
export interface ReadOptions {
  encoding?: Encoding;
  sheet?: string;
  /** The line of the headings, or 0 for none. */
  headerLine?: number;
  columns?: Columns;
  nameOrder?: NameOrder;
  className?: string;
}

export interface Row {
  /** As an editor or a spreadsheet numbers it. */
  line: number;
  cells: string[];
}

export interface Sheet {
  name: string;
  /** Without the empty ones. */
  rows: Row[];
}

/** All that an import keeps of a child. */
export interface Person {
  givenName: string;
  familyName: string;
  /** From a column of preferred names. */
  nickname?: string | null;
  externalId: string | null;
  canvasId: string | null;
  canvasLogin: string | null;
  section: string | null;
}

/** A student who is, or was, in the class. */
export interface Enrolled extends Person {
  id: string;
  nickname: string | null;
  /** No longer in the class. */
  removed: boolean;
  /** Left for another class, whose record this is: an import never changes it. */
  moved?: boolean;
  /** The name in the teacher's lists, which tells namesakes apart. */
  shownAs?: string;
}

export interface Listed {
  line: number;
  person: Person;
}

export interface Skipped {
  line: number;
  name: string;
  reason: string;
  /** Set when the reason is a guess that the teacher may overrule. */
  person?: Person;
}

export interface Roster {
  /** The workbook's sheets that hold anything; empty for text. */
  sheets: string[];
  sheet: string;
  headerLine: number;
  /** A name for each column, to choose by. */
  headings: string[];
  columns: Columns;
  nameOrder: NameOrder;
  /** Every class in the list, when there are several. */
  classes: { name: string; size: number }[];
  students: Listed[];
  skipped: Skipped[];
  /** The file is of a kind that lists adults, and has no roles to tell them by. */
  mayHoldAdults: boolean;
  /** What had to be assumed. */
  notes: string[];
  /** Why nobody can be imported until the list or a choice is changed. */
  problem: string | null;
}

/** A list that cannot be read at all. The message is for the teacher. */
export class UnreadableList extends Error {
  constructor(
    message: string,
    readonly code: "encoding" | "tooLarge" | "unreadable" = "unreadable",
  ) {
    super(message);
  }
}

export function tooManyRows(): UnreadableList {
  return new UnreadableList(
    `The list has more than ${MAX_ROWS.toLocaleString("en")} rows. Save only your class and try again.`,
    "tooLarge",
  );
}

export function tooManyColumns(): UnreadableList {
  return new UnreadableList(
    "The list has too many columns. Save only the names and IDs and try again.",
    "tooLarge",
  );
}

export function fileTooLarge(): UnreadableList {
  return new UnreadableList("The file is larger than 5 MB. Save only your class and try again.", "tooLarge");
}
