import { fold } from "./cells";
import { nameOf } from "./same-child";
import type { Person } from "./types";

type Name = Pick<Person, "givenName" | "familyName" | "nickname">;

interface Folded {
  letters: string;
  words: string[];
}

interface Forms {
  given: Folded;
  family: Folded;
  whole: Folded;
  /** The first name, and the nickname if there is one. */
  called: Folded[];
  /** Each letter of the name, with its accents. */
  spelling: string[];
}

const folded = (text: string): Folded => ({
  letters: fold(text),
  words: text.split(/[\s-]+/).flatMap((word) => fold(word) || []),
});

// Every line is compared with every student, so each name is taken apart only once.
const known = new WeakMap<Name, Forms>();

function formsOf(name: Name): Forms {
  const forms = known.get(name) ?? {
    given: folded(name.givenName),
    family: folded(name.familyName),
    whole: folded(nameOf(name)),
    called: [name.givenName, ...(name.nickname ? [name.nickname] : [])].map(folded),
    spelling:
      nameOf(name)
        .normalize("NFD")
        .toLowerCase()
        .match(/\p{L}[\u0300-\u036f]*/gu) ?? [],
  };
  known.set(name, forms);
  return forms;
}

/** "Holm" and "Holm-Berg", or "Ana" and "Ana Sofía". A name left out is part of any other. */
function oneIsPartOfOther(a: Folded, b: Folded): boolean {
  const within = (part: Folded, whole: Folded): boolean =>
    part.words.every((word) => whole.words.includes(word));
  return a.letters === b.letters || within(a, b) || within(b, a);
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function oneSlipApart(a: string, b: string): boolean {
  const at = a.split("").findIndex((letter, index) => letter !== b[index]);
  const restFits = (fromA: number, fromB: number): boolean => a.slice(at + fromA) === b.slice(at + fromB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restFits(2, 2);
  return Math.max(a.length, b.length) > 3 && (restFits(1, 1) || restFits(1, 0) || restFits(0, 1) || swapped);
}

function resemble(a: Folded, b: Folded): boolean {
  const [x, y] = [a.letters, b.letters];
  return oneIsPartOfOther(a, b) || x.startsWith(y) || y.startsWith(x) || oneSlipApart(x, y);
}

/** "Ben Okafor" and "Benjamin Okafor", "Ben O.", "Ben Okafro" or "Okafor Ben". */
export function namesAreClose(a: Name, b: Name): boolean {
  const [x, y] = [formsOf(a), formsOf(b)];
  const firstNames = x.called.some((one) => y.called.some((other) => resemble(one, other)));
  if (firstNames && resemble(x.family, y.family)) return true;
  return a.familyName !== "" && b.familyName !== "" && oneIsPartOfOther(x.whole, y.whole);
}

export const sameFirstName = (a: Name, b: Name): boolean =>
  formsOf(a).given.letters === formsOf(b).given.letters;

export const lastNamesOverlap = (a: Name, b: Name): boolean =>
  oneIsPartOfOther(formsOf(a).family, formsOf(b).family);

/** All that is left in common when William is listed as Bill, or a last name has changed. */
export function shareAName(a: Name, b: Name): boolean {
  const { letters } = formsOf(a).family;
  return sameFirstName(a, b) || (letters !== "" && letters === formsOf(b).family.letters);
}

/** Whatever the capitals and accents. */
export const sameLetters = (a: Name, b: Name): boolean =>
  formsOf(a).whole.letters === formsOf(b).whole.letters;

export function sameSpelling(a: Name, b: Name): boolean {
  return sameLetters(a, b) && formsOf(a).spelling.join() === formsOf(b).spelling.join();
}

/** Lists often drop accents, so "Thuy" is "Thúy". They do not change them, so "Thủy" may be another child. */
export function sameName(a: Name, b: Name): boolean {
  if (!sameLetters(a, b)) return false;
  const onlyDrops = (plain: string[], full: string[]): boolean =>
    plain.every((letter, at) => letter.length === 1 || letter === full[at]);
  const [x, y] = [formsOf(a).spelling, formsOf(b).spelling];
  return onlyDrops(x, y) || onlyDrops(y, x);
}
