import { fold } from "./cells";
import { namesAChild } from "./headings";

const STUDENT_ROLE = /student|pupil|learner|^child$|^s$|alumn[oa]|estudiante|eleve|schuler|alun[oa]/;
const NOT_A_STUDENT_ROLE = /teacher|parent|guardian|view|aide/;
const LEFT =
  /^(inactiv|tobedeleted|deleted|withdr|dropped|left|transferred|graduated|exited|unenrol|disabled|baja$|retirad|false$|no$)/;
const ADULT =
  /^((mrs?|ms|miss|mx|dr|sra?|srta|profa?)\.? |(teacher|aide|maestr[oa]|profesora?|docente)\b)|\((teacher|aide|parent|staff|maestr[oa])\)/i;
const SUMMARY =
  /^(points( possible)?|(class |overall )?average|(grand )?totals?|count|promedio|date)$|^(total|count|page|printed|generated|exported|number of)\b.*\d|^\d+ (students|pupils|alumnos|estudiantes)/i;
const CLASS_WORD = /\b(class|room|homeroom|grade|year|section|group|period|clase|grupo|grado|salón|aula)\b/i;
const TITLE =
  /\b(roster|class ?list|student list|kindergarten|elementary|school|escuela|lista de)\b|['’]s class\b|:$/i;

export function isStudentRole(role: string): boolean {
  return STUDENT_ROLE.test(fold(role)) && !NOT_A_STUDENT_ROLE.test(fold(role));
}

export function hasLeft(status: string): boolean {
  return LEFT.test(fold(status));
}

/** "Room 12", "Grade 2 class list", "Class B". */
export function namesAClass(text: string): boolean {
  return CLASS_WORD.test(text) && /\d|\b[A-Z]:?$|\b(first|second|third|fourth|fifth)\b/i.test(text);
}

/** Why the words in a name's place are probably not a child's name. `alone`: the row holds nothing else. */
export function whyNotAName(text: string, alone: boolean): string | null {
  if (!/[\p{L}\p{N}]/u.test(text) || /^[\d\s.,:/-]+$/.test(text)) return "not a name";
  if (SUMMARY.test(text)) return "not a name";
  if (ADULT.test(text)) return "looks like an adult";
  if (alone && (namesAChild(text) || namesAClass(text) || TITLE.test(text) || /^[^:]{1,20}: /.test(text))) {
    return "looks like a heading";
  }
  return null;
}
