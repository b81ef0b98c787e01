import {
  lastNamesOverlap,
  namesAreClose,
  sameFirstName,
  sameLetters,
  sameName,
  sameSpelling,
  shareAName,
} from "./likeness";
import { hasId, idKey, idsDiffer, sameId, shareAnId } from "./same-child";
import type { Enrolled, Listed, Person } from "./types";

type Fits = (person: Person, student: Enrolled) => boolean;

/** One known name with a new ID may be a namesake. This many are the same children, numbered anew. */
const NEW_IDS_BEYOND_CHANCE = 3;

/** Whether the list shows that its IDs are not the class's: they have shifted down the rows, or are of another kind. */
function isRenumbered(listed: Listed[], enrolled: Enrolled[]): boolean {
  const people = listed.map(({ person }) => person);
  const keptTheirId = (person: Person, student: Enrolled): boolean =>
    sameName(person, student) && shareAnId(person, student);
  const lines = people.filter((person) => !enrolled.some((student) => keptTheirId(person, student)));
  const students = enrolled.filter((student) => !people.some((person) => keptTheirId(person, student)));
  const changed = lines.flatMap((person) => {
    const student = students.find((student) => idsDiffer(person, student) && sameName(person, student));
    return student ? [{ person, student }] : [];
  });
  const passedOn = changed.some(
    ({ person, student }) =>
      lines.some((other) => shareAnId(other, student)) ||
      students.some((other) => !other.moved && shareAnId(person, other)),
  );
  return passedOn || changed.length >= NEW_IDS_BEYOND_CHANCE;
}

/** Short numbers, and numbers that count up the list, pass to the next child when one leaves. */
function mayBeRowNumbers(listed: Listed[]): boolean {
  const ids = listed.flatMap(({ person }) => person.externalId ?? []);
  const numbers = ids.map((id) => Number(/\d+$/.exec(id)?.[0]));
  const countUp = ids.length > 1 && numbers.every((number, at) => number - at === numbers[0]);
  return countUp || ids.some((id) => idKey(id).length < 4);
}

export interface Matching {
  /** By line, the student whom it is about beyond doubt. */
  matches: Map<number, Enrolled>;
  /** Those of `students` whom a line with no match may be about, the likeliest first. */
  candidatesFor: (person: Person, students: Enrolled[]) => Enrolled[];
}

/** An ID alone never makes a match: the name must bear it out. */
export function matchList(listed: Listed[], enrolled: Enrolled[]): Matching {
  const matches = new Map<number, Enrolled>();
  const free = new Set(enrolled.toSorted((a, b) => Number(a.removed) - Number(b.removed)));
  const open = (): Listed[] => listed.filter(({ line }) => !matches.has(line));
  const pair = (fits: Fits): void => {
    for (const { line, person } of open()) {
      const student = [...free].find((student) => fits(person, student));
      if (student && free.delete(student)) matches.set(line, student);
    }
  };
  const onlyTheyHave =
    (alike: (a: Person, b: Person) => boolean): Fits =>
    (person, student) =>
      alike(person, student) &&
      !enrolled.some((other) => other !== student && free.has(other) && alike(person, other)) &&
      !listed.some(
        (other) => other.person !== person && !matches.has(other.line) && alike(other.person, student),
      );
  const renumbered = isRenumbered(listed, enrolled);
  const idsArePersonal = !renumbered && !mayBeRowNumbers(listed);
  const hasTheirId: Fits = (person, student) =>
    sameId(person.canvasId, student.canvasId) ||
    (!renumbered && sameId(person.externalId, student.externalId));

  pair((person, student) => hasTheirId(person, student) && sameLetters(person, student));
  for (const alike of [sameSpelling, sameName]) {
    pair(
      (person, student) =>
        hasId(person) && (renumbered || !idsDiffer(person, student)) && onlyTheyHave(alike)(person, student),
    );
  }
  // A line with no ID changes nothing, so it does not matter which namesake it is paired with.
  pair((person, student) => !hasId(person) && sameSpelling(person, student));
  pair((person, student) => !hasId(person) && sameName(person, student));
  pair(
    (person, student) =>
      hasTheirId(person, student) &&
      sameFirstName(person, student) &&
      (idsArePersonal || lastNamesOverlap(person, student)) &&
      // Either name, whole, on the other side makes this doubtful.
      !open().some((other) => sameLetters(other.person, student)) &&
      ![...free].some((other) => sameLetters(person, other)),
  );

  // A few newcomers say nothing about who is missing, so half a name in common is then no reason to ask.
  const isWholeClass = matches.size > 0 || listed.length >= enrolled.filter(({ removed }) => !removed).length;
  const idsPartThem: Fits = (person, student) => idsArePersonal && idsDiffer(person, student);
  const reasons: Fits[] = [
    sameLetters,
    (person, student) => namesAreClose(person, student) && !idsPartThem(person, student),
    (person, student) => shareAnId(person, student) && !renumbered,
    (person, student) =>
      isWholeClass &&
      !student.removed &&
      shareAName(person, student) &&
      (renumbered || !idsDiffer(person, student)),
  ];
  const candidatesFor = (person: Person, students: Enrolled[]): Enrolled[] => [
    ...new Set(reasons.flatMap((fits) => students.filter((student) => fits(person, student)))),
  ];
  return { matches, candidatesFor };
}
