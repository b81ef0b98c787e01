import { db } from "../platform/db";
import { DEFAULT_LOCALE } from "../platform/messages";
import type { Actor } from "./actor";

export async function localeOf(actor: Actor | null): Promise<string> {
  if (actor?.role !== "student") return DEFAULT_LOCALE;
  const student = await db().student.findUnique({
    where: { id: actor.id },
    select: { locale: true, class: { select: { locale: true } } },
  });
  return student?.locale ?? student?.class.locale ?? DEFAULT_LOCALE;
}
