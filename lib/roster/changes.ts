import { fold } from "./cells";
import { nameKey, nameOf, sameId } from "./same-child";
import type { Enrolled, Person } from "./types";

/** What a line changes in the student whom it is about. */
export function changesTo(student: Enrolled, person: Person): Partial<Person> {
  const changes: Partial<Person> = {};
  const initial = fold(person.familyName);
  const saysLess = initial.length < 2 && fold(student.familyName).startsWith(initial);
  const name = { givenName: person.givenName, familyName: saysLess ? student.familyName : person.familyName };
  // Capitals, accents and a nickname that the teacher has put right stay.
  if (![person, name].map(nameKey).includes(nameKey(student))) Object.assign(changes, name);
  if (person.nickname && !student.nickname) changes.nickname = person.nickname;
  for (const field of ["externalId", "canvasId", "canvasLogin", "section"] as const) {
    const [had, has] = [student[field], person[field]];
    const lostZeros = had && has && sameId(had, has) && has.length <= had.length;
    if (has && !lostZeros) changes[field] = has;
  }
  return changes;
}

export function describeChanges(student: Enrolled, changes: Partial<Person>): string[] {
  return [
    changes.givenName && `Was ${nameOf(student)}`,
    changes.nickname && `Will be called ${changes.nickname}`,
    changes.externalId && (student.externalId ? `ID was ${student.externalId}` : "Gets an ID"),
    (changes.canvasId ?? changes.canvasLogin ?? changes.section) && "Gets Canvas’s details",
  ].flatMap((words) => words || []);
}

/** The IDs that a student gives up because the list gives them to another child. `listedAs` is the holder's own line. */
export function idsLostTo(given: Partial<Person>, holder: Person, listedAs?: Person): Partial<Person> | null {
  const loses = (id: "externalId" | "canvasId"): boolean =>
    !listedAs?.[id] && sameId(given[id] ?? null, holder[id]);
  const lost = {
    ...(loses("externalId") && { externalId: null }),
    ...(loses("canvasId") && { canvasId: null, canvasLogin: null }),
  };
  return Object.keys(lost).length > 0 ? lost : null;
}
