import contentDisposition from "content-disposition";
import { stringify } from "csv-stringify/sync";
import { logError } from "../platform/log";

/** `{ exactly }` is written without the guard against formulas, so it never holds free text. */
export type Cell = string | number | null | { exactly: string };

/** A file's rows, a few at a time. */
export type Pages = AsyncGenerator<Cell[][], void>;

/** Excel would open 00123 as 123 and 4-12 as a date; it leaves `="00123"` alone. */
export function idForExcel(id: string | null): Cell {
  const wouldChange = id !== null && /^\d[\d./:eE-]*$/.test(id) && !/^[1-9]\d{0,10}$/.test(id);
  return wouldChange ? { exactly: `="${id}"` } : id;
}

function textOf(rows: Cell[][], bom: boolean): string {
  return stringify(rows, {
    bom,
    record_delimiter: "windows",
    escape_formulas: true,
    // Where Excel splits on semicolons, an unquoted one would start a new cell, and that could be a formula.
    quoted_match: /[;\t\r\n]/,
    cast: { object: ({ exactly }) => ({ value: exactly as string, escape_formulas: false }) },
  });
}

const NOT_IN_FILE_NAMES = /[\p{C}"*/:<>?\\|%;]/gu;

/** Asks for a page only when the last one has been taken. Without the byte-order mark Excel garbles accents. */
export function csvResponse(fileName: string, pages: Pages): Response {
  let started = false;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const page = await pages.next().catch((error: unknown) => {
        // Breaking the stream fails the download, where ending it would pass a short file off as whole.
        logError("export failed", error);
        throw error;
      });
      if (page.done) return controller.close();
      controller.enqueue(Buffer.from(textOf(page.value, !started)));
      started = true;
    },
    cancel: async () => void (await pages.return()),
  });
  return new Response(body, {
    headers: {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": contentDisposition(fileName.replace(NOT_IN_FILE_NAMES, "-")),
      "cache-control": "no-store",
    },
  });
}
