import { mostly } from "./cells";
import type { NameOrder } from "./types";

export interface SplitName {
  givenName: string;
  familyName: string;
  /** Nothing shows for sure which words are the last name. */
  guessed: boolean;
}

const PARTICLE =
  /^(de|del|della|di|da|dos|das|du|la|las|los|van|von|der|den|ter|bin|binti|ibn|al|el|st\.?)$/i;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const LIST_MARK = /^(?:[#(]?\d{1,3}(?:[.):]-?\s*|\s[-–]\s|\s)|[-–*+>]\s|[•·▪●○◦☐\uf0b7]\s*)(?=\D)/u;
const EMAIL_OR_DATE =
  /[<(]?(?<![^\s<>(),])[^\s<>(),@]+@[^\s<>(),@]+\.\w+[>)]?|\(?\b\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}\b\)?/g;
const ID_BESIDE_NAME = /^([A-Z]?\d{3,})[\s,:–-]+|[\s,:–-]+[(#]?([A-Z]?-?\d{3,})\)?$/;

export function withoutListMark(text: string): string {
  return text.replace(LIST_MARK, (mark) => (/^0\d\d|^\d{3}\s$/.test(mark) ? mark : ""));
}

/** Takes out what people type beside a name: an email, a birthday, an ID. Only the ID is kept. */
export function nameAndId(text: string): { name: string; id: string } {
  const trimmed = (part: string): string => part.replace(/^[\s,;]+|[\s,;–-]+$/g, "");
  const rest = trimmed(text.replace(EMAIL_OR_DATE, ""));
  const id = ID_BESIDE_NAME.exec(rest);
  const name = trimmed(rest.replace(ID_BESIDE_NAME, ""));
  // "Student 101" is a name as it stands.
  return /[ ,]/.test(name) ? { name, id: id?.[1] ?? id?.[2] ?? "" } : { name: rest, id: "" };
}

function splitWords(name: string, familyFirst: boolean): SplitName {
  const words = name.split(" ");
  if (words.length === 1) return { givenName: name, familyName: "", guessed: false };
  const last = words.length - (words.length > 2 && SUFFIX.test(words.at(-1) ?? "") ? 2 : 1);
  const particle = familyFirst
    ? -1
    : words.findIndex((word, at) => at > 0 && at < last && PARTICLE.test(word));
  const cut = particle > 0 ? particle : last;
  const [before, after] = [words.slice(0, cut).join(" "), words.slice(cut).join(" ")];
  const guessed = particle < 0 && last > 1;
  return familyFirst
    ? { givenName: after, familyName: before, guessed }
    : { givenName: before, familyName: after, guessed };
}

const inCapitals = (word: string): boolean =>
  /^(Ma?c|d['’])?[\p{Lu}\p{M}ß'’-]{2,}$/u.test(word) && !SUFFIX.test(word);

/** "DA SILVA Rui" or "Rui DA SILVA". Null unless capitals mark off one end of the name. */
function splitAtCapitals(name: string): Omit<SplitName, "guessed"> | null {
  const words = name.split(" ");
  const isFamily = (word: string): boolean => inCapitals(word) || PARTICLE.test(word);
  const parts = (given: string[], family: string[]): ReturnType<typeof splitAtCapitals> =>
    family.some(inCapitals) && !given.some(inCapitals) && /\p{Ll}/u.test(given.join(""))
      ? { givenName: given.join(" "), familyName: family.join(" ") }
      : null;
  const afterLeading = words.findLastIndex(inCapitals) + 1;
  if (words.slice(0, afterLeading).every(isFamily)) {
    return parts(words.slice(afterLeading), words.slice(0, afterLeading));
  }
  const trailing = Math.max(1, words.findLastIndex((word) => !isFamily(word) && !SUFFIX.test(word)) + 1);
  return parts(words.slice(0, trailing), words.slice(trailing));
}

/** Two capitals may be a first name, as in "TJ Hart". */
const isBeyondInitials = (name: string | undefined): boolean => (name?.length ?? 0) > 2;

export function writesLastNamesInCapitals(names: string[]): boolean {
  const lastNames = names.map((name) => splitAtCapitals(withoutListMark(name.slice(0, 300)))?.familyName);
  return mostly(lastNames, Boolean) && lastNames.some(isBeyondInitials);
}

export function splitName(name: string, order: NameOrder, capitalLastNames = false): SplitName {
  const marked = order === "givenFirst" || /[,，]/.test(name) ? null : splitAtCapitals(name);
  if (marked && (capitalLastNames || isBeyondInitials(marked.familyName))) {
    return { ...marked, guessed: !capitalLastNames && name.startsWith(marked.familyName) };
  }
  const parts = name.split(/\s*[,，]\s*/).filter(Boolean);
  const suffixes = parts.filter((part, at) => at > 0 && SUFFIX.test(part));
  const [first = "", ...rest] = parts.filter((part) => !suffixes.includes(part));
  if (rest.length === 0) {
    const split = splitWords([first, ...suffixes].join(" "), order === "familyFirst");
    // "LI Wei" is read as "TJ Hart" would be.
    return marked && marked.givenName !== split.givenName ? { ...split, guessed: true } : split;
  }
  const [givenName, family] = order === "givenFirst" ? [first, rest.join(" ")] : [rest.join(" "), first];
  return { givenName, familyName: [family, ...suffixes].join(" "), guessed: rest.length > 1 };
}
