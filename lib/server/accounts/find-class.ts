import { z } from "zod";
import { batchedRead } from "../platform/database/batched-read";
import { db } from "../platform/db";
import { Refusal } from "../platform/http/refusal";
import { LIVE, namesSql, studentsEverIn, type Member } from "../students/membership";
import { shortNames, type Named } from "../students/names";
import { waitForCodeTurn } from "./code-pace";
import { isSignature, signature } from "./signature";

/** Holds the code of the class last opened on this device, signed so that it cannot be used for guessing. */
export const CLASS_COOKIE = "pipsum.class";

export interface ClassNames {
  code: string;
  name: string;
  locale: string;
  students: { id: string; name: string; locale: string; speaks: boolean }[];
}

export const classCodeInput = z.object({
  code: z
    .string()
    .max(40)
    .transform((code) => code.replace(/[\s-]/g, "").toUpperCase()),
});

export const classCookieFor = (code: string): string => `${code}.${signature("class", code)}`;

function codeIn(cookie: string | undefined): string | null {
  const [code = "", given = ""] = cookie?.split(".") ?? [];
  return isSignature(given, "class", code) ? code : null;
}

/** The children of an archived class who have gone on to another, and whose cards still show its code. */
async function movedUpFrom(classId: string, archivedAt: Date): Promise<Member[]> {
  const where = {
    enrollments: { some: LIVE },
    AND: { enrollments: { some: { classId, leftAt: archivedAt } } },
  };
  const ids = new Set((await db().student.findMany({ where, select: { id: true } })).map(({ id }) => id));
  return (await studentsEverIn(db(), classId)).filter(({ id }) => ids.has(id));
}

type Listed = Named & Pick<Member, "locale" | "readAloud">;

interface Row extends Pick<ClassNames, "name" | "locale"> {
  id: string;
  archivedAt: string | null;
  members: Listed[];
}

const findByCode = batchedRead<{ code: string }, Row>(
  "class_by_code",
  { code: "text" },
  `SELECT row_to_json(found) FROM (
    SELECT id, name, locale, "archivedAt", (${namesSql("own.id", "locale", '"readAloud"')}) AS members
    FROM "Class" own WHERE code = wanted.code) found`,
);

/** A device forgets an archived class, since its room now has other children. */
async function namesOf(code: string, typed = false): Promise<ClassNames | null> {
  const found = await findByCode({ code });
  if (!found || (found.archivedAt && !typed)) return null;
  const members: Listed[] = found.archivedAt
    ? await movedUpFrom(found.id, new Date(found.archivedAt))
    : found.members;
  if (found.archivedAt && members.length === 0) return null;
  const names = shortNames(members);
  const students = members
    .map(({ id, locale, readAloud }) => ({
      id,
      name: names.get(id) ?? "",
      locale: locale ?? found.locale,
      speaks: readAloud === "always",
    }))
    .sort((a, b) => a.name.localeCompare(b.name, found.locale));
  return { code, name: found.name, locale: found.locale, students };
}

export async function rememberedClass(cookie: string | undefined): Promise<ClassNames | null> {
  const code = codeIn(cookie);
  return code ? namesOf(code) : null;
}

/** Only a trusted proxy's own entry, the last, can be believed. Without one, all devices count as one network. */
function networkOf(headers: Headers): string {
  const address = process.env.TRUST_PROXY === "1" && headers.get("x-forwarded-for")?.split(",").at(-1);
  return address ? address.trim() : "";
}

/** The names to tap. A device is never slowed for the class that it remembers. */
export async function findClass(code: string, headers: Headers, cookie?: string): Promise<ClassNames> {
  const key = `codes:${signature("throttle", networkOf(headers))}`;
  if (codeIn(cookie) !== code) await waitForCodeTurn(key, code);
  const found = await namesOf(code, true);
  if (!found) throw new Refusal(404, "wrongCode", "No class has that code.");
  return found;
}
