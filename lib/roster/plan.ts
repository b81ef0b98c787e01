import { changesTo, describeChanges, idsLostTo } from "./changes";
import { sameLetters, sameSpelling } from "./likeness";
import { matchList } from "./match";
import { hasId, idsDiffer, nameOf, shareAnId } from "./same-child";
import type { Enrolled, Listed, Person, Roster, Skipped } from "./types";

/** By line: "add", "skip", "student", or the id of the student whom the line is about. */
export type Answers = Record<string, string>;

interface Choice {
  value: string;
  label: string;
}

export interface PlanEntry {
  line: number;
  givenName: string;
  familyName: string;
  externalId: string | null;
  /** `keep`: already in the class as listed. `ask`: nothing can be stored until the teacher chooses. */
  action: "add" | "update" | "keep" | "skip" | "ask";
  why: string;
  choices: Choice[];
  chosen: string | null;
}

export interface Plan {
  entries: PlanEntry[];
  additions: Person[];
  updates: { id: string; changes: Partial<Person> }[];
  /** The names of the class's students whom no line is about. */
  missing: string[];
}

/** What may be done with a line, and what is done unless the teacher says otherwise. */
interface Options {
  choices: Choice[];
  usual: string | null;
  why: string;
}

/** A line that will be stored, with what it writes. */
interface Write {
  entry: PlanEntry;
  person: Person;
  studentId: string | null;
  values: Partial<Person>;
}

const ADD: Choice = { value: "add", label: "Another child: add" };
const SKIP: Choice = { value: "skip", label: "Skip this line" };
const A_STUDENT: Choice = { value: "student", label: "A student: add" };
const NOT_A_STUDENT: Choice = { value: "skip", label: "Not a student: skip" };
const NEW: Options = { choices: [], usual: "add", why: "" };
const NEW_OR_ADULT: Options = {
  choices: [A_STUDENT, NOT_A_STUDENT],
  usual: null,
  why: "A student or an adult?",
};

const shown = (student: Enrolled): string => student.shownAs ?? nameOf(student);
const sentences = (...parts: string[]): string => parts.filter(Boolean).join(". ");

function sameAs(student: Enrolled): Choice {
  const left = student.removed && (student.moved ? "moved" : "removed");
  const known = [student.nickname, student.externalId, left].filter(
    (detail) => detail && !shown(student).includes(detail),
  );
  return {
    value: student.id,
    label: `Same child as ${shown(student)}${known.length > 0 ? ` (${known.join(", ")})` : ""}`,
  };
}

function whyGone({ moved }: Enrolled): string {
  return moved
    ? "Was moved to another class. Move them back from its list of students"
    : "Was removed from this class. Bring them back from the list of students";
}

function optionsForMatch(person: Person, student: Enrolled): Options {
  const isPlain = shareAnId(person, student) && sameLetters(person, student);
  if (student.removed) {
    const choices = isPlain ? [] : [{ value: "skip", label: "Same child: skip" }, ADD];
    return { choices, usual: "skip", why: whyGone(student) };
  }
  return { choices: isPlain ? [] : [sameAs(student), ADD], usual: student.id, why: "" };
}

function whyDoubted(person: Person, student: Enrolled): string {
  if (sameLetters(person, student)) {
    if (idsDiffer(person, student)) return "A student of this name has another ID";
    if (sameSpelling(person, student)) return "Which student is this?";
  }
  if (shareAnId(person, student)) return `${shown(student)} has this ID`;
  return `Is this ${shown(student)}?`;
}

function optionsForOther(person: Person, candidates: Enrolled[], twin: Listed | undefined): Options {
  const [likeliest] = candidates;
  if (likeliest) {
    return {
      choices: [...candidates.map(sameAs), ADD, SKIP],
      usual: null,
      why: whyDoubted(person, likeliest),
    };
  }
  if (!twin || hasId(person)) return NEW;
  const again = { value: "skip", label: "Same child: list once" };
  return { choices: [again, ADD], usual: null, why: `Line ${twin.line} has the same name` };
}

function skippedEntry({ line, name, reason, person }: Skipped): PlanEntry {
  const choices = person ? [NOT_A_STUDENT, A_STUDENT] : [];
  const why = reason.charAt(0).toUpperCase() + reason.slice(1);
  return {
    line,
    givenName: name,
    familyName: "",
    externalId: null,
    action: "skip",
    why,
    choices,
    chosen: "skip",
  };
}

/** No two children of a class may share an ID, so one that the list hands on is taken from its holder. */
function updatesOf(writes: Write[], enrolled: Enrolled[]): Plan["updates"] {
  return enrolled.flatMap((student) => {
    if (student.moved) return [];
    const own = writes.find(({ studentId }) => studentId === student.id);
    const changes = { ...own?.values };
    for (const { entry, values } of writes.filter((write) => write !== own)) {
      const lost = idsLostTo(values, student, own?.person);
      if (!lost) continue;
      Object.assign(changes, lost);
      entry.why = sentences(entry.why, `The ID is taken from ${shown(student)}`);
    }
    return Object.keys(changes).length > 0 ? [{ id: student.id, changes }] : [];
  });
}

function missingFrom(entries: PlanEntry[], enrolled: Enrolled[]): string[] {
  return enrolled
    .filter(({ id, removed }) => !removed && !entries.some(({ chosen }) => chosen === id))
    .map((student) => {
      const couldBeTheirs = (entry: PlanEntry): boolean =>
        entry.action === "keep" && entry.externalId === null && nameOf(entry) === nameOf(student);
      return entries.some(couldBeTheirs) ? `one ${nameOf(student)}` : shown(student);
    })
    .sort((a, b) => a.localeCompare(b, "en"));
}

/** What confirming would do. It never removes anyone, and planning the same list again finds nothing to do. */
export function planImport(
  roster: Pick<Roster, "students" | "skipped"> & Partial<Pick<Roster, "mayHoldAdults">>,
  enrolled: Enrolled[],
  answers: Answers = {},
): Plan {
  const overruled = roster.skipped.flatMap(({ line, person }) =>
    person && answers[line] === A_STUDENT.value ? [{ line, person }] : [],
  );
  const listed = [...roster.students, ...overruled];
  const { matches, candidatesFor } = matchList(listed, enrolled);
  const taken = new Set([...matches.values()].map(({ id }) => id));
  const entries = roster.skipped
    .filter(({ line }) => !overruled.some((other) => other.line === line))
    .map(skippedEntry);
  const additions: Person[] = [];
  const writes: Write[] = [];

  function optionsFor({ line, person }: Listed): Options {
    const match = matches.get(line);
    if (match) return optionsForMatch(person, match);
    const twin = listed.find(
      (other) =>
        other.line !== line &&
        sameLetters(other.person, person) &&
        (other.line < line || hasId(other.person) || matches.has(other.line)),
    );
    const unmatched = enrolled.filter(({ id }) => !taken.has(id));
    const options = optionsForOther(person, candidatesFor(person, unmatched), twin);
    return options === NEW && roster.mayHoldAdults ? NEW_OR_ADULT : options;
  }

  for (const { line, person } of listed) {
    const { choices, usual, why } = optionsFor({ line, person });
    const chosen = choices.find(({ value }) => value === answers[line])?.value ?? usual;
    const { givenName, familyName, externalId } = person;
    const entry: PlanEntry = { line, givenName, familyName, externalId, action: "ask", why, choices, chosen };
    entries.push(entry);

    const student = enrolled.find(({ id }) => id === chosen);
    if (student) taken.add(student.id);
    if (student?.removed) {
      Object.assign(entry, { action: "skip", why: whyGone(student) });
    } else if (student) {
      const values = changesTo(student, person);
      const spelling = values.givenName || sameSpelling(person, student) ? "" : `Stays ${nameOf(student)}`;
      entry.action = Object.keys(values).length > 0 ? "update" : "keep";
      entry.why = sentences(spelling, ...describeChanges(student, values));
      writes.push({ entry, person, studentId: student.id, values });
    } else if (chosen === ADD.value || chosen === A_STUDENT.value) {
      Object.assign(entry, {
        action: "add",
        why: person.nickname ? `Will be called ${person.nickname}` : "",
      });
      additions.push(person);
      writes.push({ entry, person, studentId: null, values: person });
    } else if (chosen === SKIP.value) {
      entry.action = "skip";
    }
  }
  entries.sort((a, b) => a.line - b.line);
  return {
    entries,
    additions,
    updates: updatesOf(writes, enrolled),
    missing: missingFrom(entries, enrolled),
  };
}
