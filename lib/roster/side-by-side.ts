import { filled, fold, mostly } from "./cells";
import { findHeader, namesAChild } from "./headings";
import { namesAClass, namesAGroup } from "./not-students";
import { withoutListMark } from "./split-name";
import type { Row } from "./types";

/** One of the lists: its columns, and what is written above it. */
interface Block {
  from: number;
  width: number;
  label: string;
}

interface Lists {
  blocks: Block[];
  /** The headings that each list repeats. */
  header: Row | null;
  body: Row[];
}

const ABOUT_ADULTS = /parent|guardian|contact|mother|father|padre|madre|tutor/i;
const ROWS_LOOKED_AT = 200;

/** "Name, ID, Name, ID". */
function underRepeatedHeadings(rows: Row[], header: Row): Lists | null {
  const keys = header.cells.map(fold);
  const starts = keys.flatMap((key, column) => (key && key === keys.find(Boolean) ? [column] : []));
  const parts = starts.map((from, at) => keys.slice(from, starts[at + 1]));
  const above = rows.findLast((row) => row.line < header.line)?.cells ?? [];
  const repeat = new Set(parts.map((part) => part.filter(Boolean).join())).size === 1;
  if (parts.length < 2 || !repeat || above.some((cell) => ABOUT_ADULTS.test(cell))) return null;
  const blocks = starts.map((from, at) => {
    const width = parts[at]?.length ?? 1;
    return { from, width, label: above.slice(from, from + width).find(Boolean) ?? "" };
  });
  return { blocks, header, body: rows.filter((row) => row.line > header.line) };
}

const isName = (cell: string): boolean => /\p{L}/u.test(cell) && !/[\d@]/.test(withoutListMark(cell));
const isWholeName = (cell: string): boolean => isName(cell) && /[ ,]/.test(withoutListMark(cell));
const lastWord = (name: string): string => fold(name.split(",")[0]?.split(" ").at(-1) ?? "");

const isLabel = (cell: string): boolean => namesAGroup(cell) || namesAClass(cell);
const valuesIn = (rows: Row[], column: number): string[] => rows.flatMap((row) => row.cells[column] || []);

/** Columns headed "Boys" and "Girls", or "Room 9" and "Room 10". Any other column is left unread. */
function underLabels(rows: Row[], top: Row): Lists | null {
  const body = rows.filter((row) => row.line > top.line);
  const holdsNames = (values: string[]): boolean =>
    values.length === 0 || mostly(values, (cell) => isName(cell) && !isLabel(cell));
  const blocks = top.cells.flatMap((label, from) =>
    isLabel(label) && holdsNames(valuesIn(body.slice(0, ROWS_LOOKED_AT), from))
      ? { from, width: 1, label }
      : [],
  );
  return blocks.length > 1 && !top.cells.some((cell) => isWholeName(cell) && !isLabel(cell))
    ? { blocks, header: null, body }
    : null;
}

/** Columns that hold nothing but whole names, perhaps numbered, under single words or under nothing. */
function inColumnsOfNames(rows: Row[], top: Row): Lists | null {
  const hasLabels = !filled(top).some(isWholeName);
  const body = rows.filter((row) => row.line > top.line || (row === top && !hasLabels));
  const sample = body.slice(0, ROWS_LOOKED_AT).filter((row) => filled(row).length > 1);
  const width = Math.max(0, ...sample.map((row) => row.cells.length));
  const used = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !valuesIn(sample, column).every((cell) => /^\d{1,2}[.)]?$/.test(cell)),
  );
  const holdsAList = (values: string[]): boolean =>
    values.every((cell) => isWholeName(cell) && !isLabel(cell)) && new Set(values).size === values.length;
  if (used.length < 2 || !used.every((column) => holdsAList(valuesIn(sample, column)))) return null;
  const [left = 0, right = 0] = used;
  const areFamily = ({ cells }: Row): boolean => lastWord(cells[left] ?? "") === lastWord(cells[right] ?? "");
  if (mostly(sample, areFamily) || top.cells.some((cell) => ABOUT_ADULTS.test(cell))) return null;
  // One row under a row of single words is as likely two children's first and last names.
  if (hasLabels && sample.length < 2) return null;
  const blocks = used.map((from) => ({ from, width: 1, label: hasLabels ? (top.cells[from] ?? "") : "" }));
  return { blocks, header: null, body };
}

function listsIn(rows: Row[]): Lists | null {
  const header = findHeader(rows);
  if (header) return underRepeatedHeadings(rows, header);
  const top = rows.find((row) => filled(row).length > 1);
  return top ? (underLabels(rows, top) ?? inColumnsOfNames(rows, top)) : null;
}

/** Lists that stand side by side, put one under another. Null for any other table. */
export function stackLists(rows: Row[]): { rows: Row[]; note: string } | null {
  const lists = listsIn(rows);
  if (!lists) return null;
  const { blocks, header, body } = lists;
  const cellsIn = ({ from, width }: Block, row: Row): string[] => row.cells.slice(from, from + width);
  const stacked: Row[] = [];
  const add = (line: number, cells: string[]): void => {
    if (cells.some(Boolean)) stacked.push({ line: Math.max(line, (stacked.at(-1)?.line ?? 0) + 1), cells });
  };
  const headings = header && blocks[0] ? cellsIn(blocks[0], header) : [];
  const beforeName = headings.slice(0, Math.max(0, headings.findIndex(namesAChild))).map(() => "");
  add(header?.line ?? 0, headings);
  for (const block of blocks) {
    // As a title between the names, a class's name parts the classes.
    if (namesAClass(block.label)) add(0, [...beforeName, block.label]);
    for (const row of body) add(row.line, cellsIn(block, row));
  }
  const labels = blocks.flatMap(({ label }) => (label ? `“${label.slice(0, 40)}”` : [])).slice(0, 10);
  const note =
    `${blocks.length} lists stand side by side${labels.length > 0 ? ` (${labels.join(", ")})` : ""}. ` +
    "They are read and numbered one after another. If each row is one child, type the line of the headings, or 0, under “Change how the list is read”.";
  return { rows: stacked, note };
}
