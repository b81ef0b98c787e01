import { z } from "zod";
import { ENCODINGS, FIELDS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_ROWS, NAME_ORDERS } from "@/lib/roster/types";
import type { Encoding } from "@/lib/roster/types";

/** Room for the largest file in base64, and the choices beside it. */
export const MAX_IMPORT_BYTES = 7 * 1024 * 1024;

export const previewSchema = z.object({
  list: z.union(
    [
      z.object({ text: z.string().max(MAX_FILE_BYTES, "The list is larger than 5 MB.") }),
      z.object({ base64: z.string().max(MAX_IMPORT_BYTES) }),
    ],
    "Paste names or choose a file.",
  ),
  options: z
    .object({
      encoding: z.enum(Object.keys(ENCODINGS) as Encoding[]),
      sheet: z.string().max(200),
      headerLine: z.int().min(0).max(MAX_ROWS),
      columns: z.partialRecord(z.enum(FIELDS), z.int().min(0).max(MAX_COLUMNS)),
      nameOrder: z.enum(NAME_ORDERS),
      className: z.string().max(200),
      /** Takes everyone from a list that holds several classes. */
      allClasses: z.boolean(),
    })
    .partial()
    .default({}),
  answers: z.record(z.string().max(6), z.string().max(36)).default({}),
});

export const confirmSchema = previewSchema.extend({ basis: z.string().max(64) });

export type PreviewInput = z.infer<typeof previewSchema>;
export type ConfirmInput = z.infer<typeof confirmSchema>;
