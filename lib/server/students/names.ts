export interface Named {
  id: string;
  givenName: string;
  familyName: string;
  nickname: string | null;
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

/**
 * The names that children see, by student id: the nickname, or the first name and only as much of the last
 * as tells namesakes apart. Those still alike are numbered, by id so that every page agrees.
 */
export function shortNames(students: Named[]): Map<string, string> {
  const named = [...students]
    .sort((a, b) => (a.id < b.id ? -1 : 1))
    .map((student) => ({ id: student.id, name: shortName(student, students) }));
  return new Map(
    named.map((student) => {
      const same = named.filter((other) => alike(other.name, student.name));
      return [student.id, same.length > 1 ? `${student.name} ${same.indexOf(student) + 1}` : student.name];
    }),
  );
}

/** The names that teachers see, by student id: the full name, with the short one after it where two share it. */
export function distinctNames(students: Named[]): Map<string, string> {
  const names = students.map(fullName);
  const shared = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  const short = shared.size > 0 ? shortNames(students) : null;
  return new Map(
    students.map((student) => {
      const name = fullName(student);
      return [student.id, shared.has(name) ? `${name} (${short?.get(student.id)})` : name];
    }),
  );
}
