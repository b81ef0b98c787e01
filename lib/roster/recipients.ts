import { rowsOf, tidy } from "./cells";
import { MAX_ROWS, tooManyRows, type Row } from "./types";

const ADDRESS = /[<([]?[^\s<>()[\],;"@]{1,64}@[^\s<>()[\],;"@]{1,255}[>)\]]?/;
const NAME_THEN_ADDRESS = /[\p{L}.'"]\s?[<([][^\s<>()@]{1,64}@[^\s<>()@]{1,255}[>)\]]/u;
const FIELD = /^\s*(to|cc|bcc|para|cco):/i;

/** Addresses in brackets after names, and nothing that would be a further column, such as an ID. */
export function listsRecipients(lines: string[]): boolean {
  const hasColumns = (line: string): boolean => /\S\t|[>)\]]\s?[,;]\s?"?\d/.test(line);
  const named = lines.filter((line) => NAME_THEN_ADDRESS.test(line));
  const runsOn = named.some((line) => /[>)\]]\s?[,;]/.test(line));
  return (runsOn || named.length * 2 > lines.length) && !lines.some(hasColumns);
}

const bare = (name: string): string =>
  tidy(name)
    .replace(FIELD, "")
    .replace(/^[\s,;]+/, "")
    .trim()
    .replace(/^(["'])(.*)\1$/, "$2");

/** Each address ends a recipient, so the commas of "Last, First" need no quotation marks. */
export function recipientsIn(text: string): Row[] {
  const rows: Row[] = [];
  let wrapped = "";
  for (const [index, line] of text.split("\n").entries()) {
    const pieces = `${wrapped} ${line}`.split(new RegExp(`(${ADDRESS.source})`), MAX_ROWS * 2 + 2);
    // Words after a line's last address are a name that the mail program wrapped.
    const tail = bare(pieces.pop() ?? "");
    wrapped = pieces.length > 0 ? tail : "";
    const names = pieces.flatMap((piece, at) => (at % 2 === 0 ? bare(piece) || (pieces[at + 1] ?? "") : []));
    for (const name of pieces.length > 0 ? names : [tail].filter(Boolean)) {
      rows.push({ line: Math.max(index + 1, (rows.at(-1)?.line ?? 0) + 1), cells: [name] });
    }
    if (rows.length > MAX_ROWS) throw tooManyRows();
  }
  return rowsOf([...rows, { line: (rows.at(-1)?.line ?? 0) + 1, cells: [wrapped] }]);
}
