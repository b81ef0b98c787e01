import { fold } from "./cells";
import { namesAChild } from "./headings";

const STUDENT_ROLE = /student|pupil|learner|^child$|^s$|alumn[oa]|estudiante|eleve|schuler|alun[oa]/;
const NOT_A_STUDENT_ROLE = /teacher|parent|guardian|view|aide/;
const ADULT =
  /^((mrs?|ms|miss|mx|dr|sra?|srta|profa?)\.? |(teacher|aide|maestr[oa]|profesora?|docente)\b)|\((teacher|aide|parent|staff|maestr[oa])\)/i;
const SUMMARY =
  /^(points( possible)?|(class |overall )?average|(grand )?totals?|count|promedio|date)$|^(total|count|page|printed|generated|exported|number of)\b.*\d|^\d+ (students|pupils|alumnos|estudiantes)/i;
const CLASS_WORD = /\b(class|room|homeroom|grade|year|section|group|period|clase|grupo|grado|salón|aula)\b/i;
const GROUP =
  /^(boys|girls|males?|females?|niños|niñas|chicos|chicas|morning|afternoon|(table|team|group|mesa|equipo) \S+|\S+ (table|team|group)):?$/i;
const TITLE =
  /\b(roster|class ?list|student list|kindergarten|elementary|school|escuela|lista de)\b|['’]s class\b|:$/i;

export function isStudentRole(role: string): boolean {
  return STUDENT_ROLE.test(fold(role)) && !NOT_A_STUDENT_ROLE.test(fold(role));
}

/** "Boys", "Red team", "Table 3", "Mrs. Bell": what heads one part of a list. */
export function namesAGroup(text: string): boolean {
  return GROUP.test(text) || ADULT.test(text);
}

/** School Data Sync v2.1 and OneRoster 1.2 keep roles in a file of their own. A staff list has no students at all. */
export function listsAdultsToo(headings: string[]): boolean {
  const keys = headings.map(fold);
  if (keys.some((key) => /student|pupil/.test(key))) return false;
  const isUserFile = keys.includes("sourcedid") && keys.includes("username");
  const isStaffFile = keys.some((key) => /^(teachernumber|(staff|employee)(id|number))$/.test(key));
  return isUserFile || isStaffFile;
}

/** "Room 12", "Grade 2 class list", "Class B". */
export function namesAClass(text: string): boolean {
  return CLASS_WORD.test(text) && /\d|\b[A-Z]:?$|\b(first|second|third|fourth|fifth)\b/i.test(text);
}

/** Why the words in a name's place are probably not a child's name. `alone`: the row holds nothing else. */
export function whyNotAName(text: string, alone: boolean): string | null {
  if (!/[\p{L}\p{N}]/u.test(text) || /^[\d\s.,:/-]+$/.test(text)) return "not a name";
  if (/^[^\s@]+@[^\s@]+$/.test(text)) return "an email address with no name";
  if (SUMMARY.test(text)) return "not a name";
  if (ADULT.test(text)) return "looks like an adult";
  const isTitle = [GROUP, TITLE, /^[^:]{1,20}: /].some((pattern) => pattern.test(text));
  if (alone && (namesAChild(text) || namesAClass(text) || isTitle)) {
    return "looks like a heading";
  }
  return null;
}
