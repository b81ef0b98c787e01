import type { Row } from "./types";

// Joiners (U+200C, U+200D) stay: Persian and Indic names are spelled with them.
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const TERMINAL_COLOR = /\p{Cc}\[[\d;]*m/gu;

/** A cell as it looks on screen: composed accents, single spaces, nothing invisible. */
export function tidy(cell: string): string {
  return cell
    .replace(TERMINAL_COLOR, "")
    .replace(INVISIBLE, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}

/** Undoes the two ways in which exports tell a spreadsheet that a cell is text: `="007"` and `'=1+1`. */
function unguarded(cell: string): string {
  return cell.replace(/^="([^"]*)"$/, "$1").replace(/^'(?=[=+\-@\d])/, "");
}

export function rowsOf(lines: { line: number; cells: string[] }[]): Row[] {
  return lines
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cell && unguarded(tidy(cell))) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** For comparing: no case, accents, width, spaces or punctuation. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");
}

export function filled(row: Row): string[] {
  return row.cells.filter(Boolean);
}

/** Whether more than half of the items pass. */
export function mostly<T>(items: T[], test: (item: T) => boolean): boolean {
  return items.filter(test).length * 2 > items.length;
}
