import { fold } from "./cells";
import { nameKey, nameOf } from "./same-child";
import type { Person } from "./types";

type Name = Pick<Person, "givenName" | "familyName" | "nickname">;

const wordsOf = (name: string): string[] => name.split(/[\s-]+/).flatMap((word) => fold(word) || []);

/** "Holm" and "Holm-Berg", or "Ana" and "Ana Sofía". A name left out is part of any other. */
export function oneIsPartOfOther(a: string, b: string): boolean {
  const within = (part: string, whole: string): boolean =>
    wordsOf(part).every((word) => wordsOf(whole).includes(word));
  return fold(a) === fold(b) || within(a, b) || within(b, a);
}

/** One letter added, dropped or changed, or two neighbours swapped. */
function oneSlipApart(a: string, b: string): boolean {
  const at = a.split("").findIndex((letter, index) => letter !== b[index]);
  const restFits = (fromA: number, fromB: number): boolean => a.slice(at + fromA) === b.slice(at + fromB);
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && restFits(2, 2);
  return Math.max(a.length, b.length) > 3 && (restFits(1, 1) || restFits(1, 0) || restFits(0, 1) || swapped);
}

function resemble(a: string, b: string): boolean {
  const [x, y] = [fold(a), fold(b)];
  return oneIsPartOfOther(a, b) || x.startsWith(y) || y.startsWith(x) || oneSlipApart(x, y);
}

const firstNamesOf = ({ givenName, nickname }: Name): string[] => [
  givenName,
  ...(nickname ? [nickname] : []),
];

/** "Ben Okafor" and "Benjamin Okafor", "Ben O.", "Ben Okafro" or "Okafor Ben". */
export function namesAreClose(a: Name, b: Name): boolean {
  const firstNames = firstNamesOf(a).some((one) => firstNamesOf(b).some((other) => resemble(one, other)));
  if (firstNames && resemble(a.familyName, b.familyName)) return true;
  return a.familyName !== "" && b.familyName !== "" && oneIsPartOfOther(nameOf(a), nameOf(b));
}

/** All that is left in common when William is listed as Bill, or a last name has changed. */
export function shareAName(a: Name, b: Name): boolean {
  return (["givenName", "familyName"] as const).some(
    (part) => fold(a[part]) !== "" && fold(a[part]) === fold(b[part]),
  );
}

const accentsOf = (name: Name): string[] =>
  nameOf(name)
    .normalize("NFD")
    .toLowerCase()
    .match(/\p{L}[\u0300-\u036f]*/gu) ?? [];

export function sameSpelling(a: Name, b: Name): boolean {
  return nameKey(a) === nameKey(b) && accentsOf(a).join() === accentsOf(b).join();
}

/** Lists often drop accents, so "Thuy" is "Thúy". They do not change them, so "Thủy" may be another child. */
export function sameName(a: Name, b: Name): boolean {
  if (nameKey(a) !== nameKey(b)) return false;
  const onlyDrops = (plain: string[], full: string[]): boolean =>
    plain.every((letter, at) => letter.length === 1 || letter === full[at]);
  const [x, y] = [accentsOf(a), accentsOf(b)];
  return onlyDrops(x, y) || onlyDrops(y, x);
}
