import { batchedRead } from "../platform/database/batched-read";
import { DEFAULT_LOCALE } from "../platform/messages";
import type { Actor } from "./actor";

/** SQL for the language of `student`: their own, or else their home class's. */
export const LOCALE_SQL = `coalesce(student.locale, (SELECT locale FROM "Class" WHERE id = student."classId"))`;

const findLocale = batchedRead<{ id: string }, string>(
  "locale",
  { id: "uuid" },
  `SELECT ${LOCALE_SQL} FROM "Student" student WHERE id = wanted.id`,
);

export async function localeOf(actor: Actor | null): Promise<string> {
  return (actor?.role === "student" && (await findLocale({ id: actor.id }))) || DEFAULT_LOCALE;
}
