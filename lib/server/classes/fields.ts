import { z } from "zod";
import { HIGHEST_GRADE } from "@/lib/path/child";
import { locales } from "../platform/messages";

/** One line of a teacher's text, tidied. `what` starts a sentence: "A class's name". */
export function lineSchema(what: string, longest: number): z.ZodString {
  return z
    .string(`${what} is needed.`)
    .overwrite((text) =>
      text
        .normalize()
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim(),
    )
    .max(longest, `${what} can be at most ${longest} characters long.`);
}

export const idSchema = z.guid("That id is not valid.").toLowerCase();

export const localeSchema = z
  .string()
  .max(20)
  .refine((locale) => locales().includes(locale), "Pipsum does not have that language.");

function isTimeZone(timeZone: string): boolean {
  try {
    // PostgreSQL reads a bare offset such as +05:00 with the opposite sign, so only names will do.
    return /^[A-Z]/.test(new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

const GRADES = `Choose a grade from 0, for kindergarten, to ${HIGHEST_GRADE}.`;

export const classFields = {
  name: lineSchema("The class's name", 80).min(1, "Give the class a name."),
  timeZone: z
    .string("Choose a time zone.")
    .max(64)
    .regex(/^(UTC|\w+\/[\w/+-]+)$/, "That time zone is not known.")
    .refine(isTimeZone, "That time zone is not known."),
  locale: localeSchema,
  sounds: z.boolean(),
  grade: z.int(GRADES).min(0, GRADES).max(HIGHEST_GRADE, GRADES).nullable(),
  schoolDays: z
    .array(z.int().min(1).max(7))
    .min(1, "Choose at least one school day.")
    .max(7)
    .transform((days) => [...new Set(days)].sort()),
};
