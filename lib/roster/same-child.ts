import { fold } from "./cells";
import type { Enrolled, Listed, Person } from "./types";

type Name = Pick<Person, "givenName" | "familyName">;

export const nameOf = ({ givenName, familyName }: Name): string => `${givenName} ${familyName}`.trim();

/** Equal for "José De la Cruz" and "JOSE DE LA CRUZ", wherever the name was split. */
export const nameKey = (name: Name): string => fold(nameOf(name));

/** Equal for 00123 and 123, since a spreadsheet drops the zeros. */
export const idKey = (id: string): string => id.toLowerCase().replace(/^0+(?=\d+$)/, "");

export const sameId = (a: string | null, b: string | null): boolean =>
  a !== null && b !== null && idKey(a) === idKey(b);

export const hasId = (person: Person): boolean => Boolean(person.externalId ?? person.canvasId);

/** Pairs lines with students wherever there is no doubt: by ID, then by a name that only they share. */
export function certainMatches(listed: Listed[], enrolled: Enrolled[]): Map<number, Enrolled> {
  const matches = new Map<number, Enrolled>();
  const free = new Set([...enrolled].sort((a, b) => Number(a.removed) - Number(b.removed)));
  const pair = (fits: (person: Person, student: Enrolled) => boolean): void => {
    for (const { line, person } of listed.filter(({ line }) => !matches.has(line))) {
      const student = [...free].find((student) => fits(person, student));
      if (student && free.delete(student)) matches.set(line, student);
    }
  };
  const alone = (person: Person): boolean =>
    [...free].filter((student) => nameKey(student) === nameKey(person)).length === 1 &&
    listed.filter((other) => !matches.has(other.line) && nameKey(other.person) === nameKey(person)).length ===
      1;
  const sameName = (person: Person, student: Enrolled): boolean => nameKey(person) === nameKey(student);
  const idsDiffer = (person: Person, student: Enrolled): boolean =>
    Boolean((person.externalId && student.externalId) || (person.canvasId && student.canvasId));

  pair(({ externalId }, student) => externalId !== null && externalId === student.externalId);
  pair(({ canvasId }, student) => canvasId !== null && canvasId === student.canvasId);
  pair(
    (person, student) =>
      Boolean(person.externalId && student.externalId) &&
      idKey(person.externalId ?? "") === idKey(student.externalId ?? "") &&
      sameName(person, student),
  );
  pair(
    (person, student) =>
      hasId(person) && sameName(person, student) && !idsDiffer(person, student) && alone(person),
  );
  // A line with no ID changes nothing, so it does not matter which namesake it is paired with.
  pair((person, student) => !hasId(person) && nameOf(person) === nameOf(student));
  pair((person, student) => !hasId(person) && sameName(person, student));
  return matches;
}
