export interface Named {
  id: string;
  givenName: string;
  familyName: string;
  nickname: string | null;
  nameNumber: number | null;
}

export function fullName({ givenName, familyName }: Pick<Named, "givenName" | "familyName">): string {
  return `${givenName} ${familyName}`.trim();
}

const collator = new Intl.Collator("en", { sensitivity: "base" });
const alike = (a: string, b: string): boolean => collator.compare(a, b) === 0;

function shortName(student: Named, classmates: Named[]): string {
  if (student.nickname) return student.nickname;
  const namesakes = classmates.filter(
    (other) => other.id !== student.id && alike(other.nickname ?? other.givenName, student.givenName),
  );
  const letters = [...student.familyName];
  const rivals = namesakes.filter((other) => !alike(other.familyName, student.familyName));
  if (rivals.length === 0 || letters.length === 0) return student.givenName;
  const startOf = (name: string, length: number): string => [...name].slice(0, length).join("");
  for (let length = 1; length < letters.length; length++) {
    const start = startOf(student.familyName, length);
    if (!rivals.some((other) => !other.nickname && alike(startOf(other.familyName, length), start))) {
      return `${student.givenName} ${start}.`;
    }
  }
  return fullName(student);
}

/** The items in groups of those whose names differ only in capitals and accents. Each group keeps their order. */
function groupsAlike<T>(items: T[], nameOf: (item: T) => string): T[][] {
  const groups: T[][] = [];
  for (const item of items.toSorted((a, b) => collator.compare(nameOf(a), nameOf(b)))) {
    const group = groups.at(-1);
    if (group?.[0] && alike(nameOf(group[0]), nameOf(item))) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

interface NumberedName {
  name: string;
  number: number;
  hasNamesake: boolean;
}

/** Each child keeps their stored number. The others take the lowest free ones, by id so that every page agrees. */
export function numberedNames(students: Named[]): Map<string, NumberedName> {
  const named = students
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((student) => ({ ...student, name: shortName(student, students) }));
  const numbered = new Map<string, NumberedName>();
  for (const group of groupsAlike(named, ({ name }) => name)) {
    const stored = group.map(({ nameNumber }) => nameNumber);
    const free = group.map((_, at) => at + 1).filter((number) => !stored.includes(number));
    for (const [at, { id, name, nameNumber }] of group.entries()) {
      const number = (stored.indexOf(nameNumber) === at ? nameNumber : null) ?? free.shift() ?? 1;
      numbered.set(id, { name, number, hasNamesake: group.length > 1 });
    }
  }
  return numbered;
}

/**
 * The names that children see, by student id: the nickname, or the first name and only as much of the last
 * as tells namesakes apart. Those still alike are numbered.
 */
export function shortNames(students: Named[]): Map<string, string> {
  return new Map(
    [...numberedNames(students)].map(([id, { name, number, hasNamesake }]) => [
      id,
      hasNamesake ? `${name} ${number}` : name,
    ]),
  );
}

/** The names that teachers see, by student id: the full name, with the short one after it where two look alike. */
export function distinctNames(students: Named[]): Map<string, string> {
  const namesakes = new Set(
    groupsAlike(students, fullName).flatMap((group) => (group.length > 1 ? group : [])),
  );
  const short = namesakes.size > 0 ? shortNames(students) : null;
  return new Map(
    students.map((student) => {
      const name = fullName(student);
      return [student.id, namesakes.has(student) ? `${name} (${short?.get(student.id)})` : name];
    }),
  );
}

/** `distinctNames` of those in the class now, and the full names of those who have left. */
export function reportNames(members: (Named & { leftAt: Date | null })[]): Map<string, string> {
  const present = distinctNames(members.filter(({ leftAt }) => !leftAt));
  return new Map(
    members.map((member) => [member.id, present.get(member.id) ?? `${fullName(member)} (left)`]),
  );
}
