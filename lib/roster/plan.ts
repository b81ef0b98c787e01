import { fold } from "./cells";
import { certainMatches, hasId, idKey, nameKey, nameOf } from "./same-child";
import type { Enrolled, Listed, Person, Roster, Skipped } from "./types";

/** By line: "add", "skip", or the id of the student whom the line is about. */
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
}

/** What may be done with a line, and what is done unless the teacher says otherwise. */
interface Options {
  choices: Choice[];
  usual: string | null;
  why: string;
}

const ADD: Choice = { value: "add", label: "Another child: add" };
const A_STUDENT: Choice = { value: "student", label: "A student: add" };
const NEW: Options = { choices: [], usual: "add", why: "" };

function sameAs(student: Enrolled): Choice {
  const known = [student.nickname, student.externalId].filter(Boolean).join(", ");
  return { value: student.id, label: `Same child as ${nameOf(student)}${known ? ` (${known})` : ""}` };
}

function changesTo(student: Enrolled, person: Person): Partial<Person> {
  const changes: Partial<Person> = {};
  // Capitals and accents that the teacher has put right stay.
  const name = { givenName: person.givenName, familyName: person.familyName || student.familyName };
  if (![person, name].map(nameKey).includes(nameKey(student))) Object.assign(changes, name);
  for (const field of ["externalId", "canvasId", "canvasLogin", "section"] as const) {
    const [had, has] = [student[field], person[field]];
    const lostZeros = had && has && idKey(had) === idKey(has) && has.length <= had.length;
    if (has && !lostZeros) changes[field] = has;
  }
  return changes;
}

function describe(student: Enrolled, changes: Partial<Person>): string {
  return [
    changes.givenName && `Was ${nameOf(student)}`,
    changes.externalId && (student.externalId ? `ID was ${student.externalId}` : "Gets an ID"),
    (changes.canvasId ?? changes.canvasLogin ?? changes.section) && "Gets Canvas’s details",
  ]
    .filter(Boolean)
    .join(". ");
}

function optionsForMatch(person: Person, student: Enrolled): Options {
  if (student.removed) {
    const why = "Was removed from this class. Bring them back on the Students tab";
    return {
      choices: hasId(person) ? [] : [{ value: "skip", label: "Same child: skip" }, ADD],
      usual: "skip",
      why,
    };
  }
  if (nameKey(person) !== nameKey(student) && fold(person.givenName) !== fold(student.givenName)) {
    // Renaming would hand one child's work to another.
    const why = `${nameOf(student)} has this ID in the class`;
    return { choices: [sameAs(student), { value: "skip", label: "Another child: skip" }], usual: null, why };
  }
  return { choices: hasId(person) ? [] : [sameAs(student), ADD], usual: student.id, why: "" };
}

function optionsForOther({ line, person }: Listed, listed: Listed[], unmatched: Enrolled[]): Options {
  const key = nameKey(person);
  const namesakes = unmatched.filter((student) => nameKey(student) === key);
  if (namesakes.length > 0) {
    const idsTell = person.externalId !== null && namesakes.every((student) => student.externalId);
    const why = idsTell ? "A student of this name has another ID" : "Which student is this?";
    return { choices: [...namesakes.map(sameAs), ADD], usual: idsTell ? "add" : null, why };
  }
  const twin = listed.find(
    (other) =>
      other.line !== line && nameKey(other.person) === key && (other.line < line || hasId(other.person)),
  );
  if (twin && !hasId(person)) {
    const again = { value: "skip", label: "Same child: list once" };
    return { choices: [again, ADD], usual: null, why: `Line ${twin.line} has the same name` };
  }
  const shorter = unmatched.filter(
    (student) =>
      !student.externalId && !student.familyName && fold(student.givenName) === fold(person.givenName),
  );
  if (shorter.length === 0) return NEW;
  return { choices: [...shorter.map(sameAs), ADD], usual: null, why: "The class has this first name alone" };
}

const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

function skippedEntry({ line, name, reason, person }: Skipped): PlanEntry {
  const choices = person ? [{ value: "skip", label: "Not a student: skip" }, A_STUDENT] : [];
  const shown = { givenName: name, familyName: "", externalId: null };
  return { line, ...shown, action: "skip", why: sentence(reason), choices, chosen: "skip" };
}

/** What confirming would do. It never removes anyone, and planning the same list again finds nothing to do. */
export function planImport(
  roster: Pick<Roster, "students" | "skipped">,
  enrolled: Enrolled[],
  answers: Answers = {},
): Plan {
  const overruled = roster.skipped.flatMap(({ line, person }) =>
    person && answers[line] === A_STUDENT.value ? [{ line, person }] : [],
  );
  const listed = [...roster.students, ...overruled];
  const matches = certainMatches(listed, enrolled);
  const taken = new Set([...matches.values()].map(({ id }) => id));
  const skipped = roster.skipped.filter(({ line }) => !overruled.some((other) => other.line === line));
  const plan: Plan = { entries: skipped.map(skippedEntry), additions: [], updates: [] };

  for (const item of listed) {
    const { line, person } = item;
    const match = matches.get(line);
    const unmatched = enrolled.filter(({ id, removed }) => !removed && !taken.has(id));
    const { choices, usual, why } = match
      ? optionsForMatch(person, match)
      : optionsForOther(item, listed, unmatched);
    const chosen = choices.find(({ value }) => value === answers[line])?.value ?? usual;
    const { givenName, familyName, externalId } = person;
    const entry: PlanEntry = { line, givenName, familyName, externalId, action: "ask", why, choices, chosen };

    const student = enrolled.find(({ id }) => id === chosen);
    if (student) {
      taken.add(student.id);
      const changes = changesTo(student, person);
      entry.action = Object.keys(changes).length > 0 ? "update" : "keep";
      entry.why = describe(student, changes);
      if (entry.action === "update") plan.updates.push({ id: student.id, changes });
    } else if (chosen === "add" || chosen === "skip") {
      entry.action = chosen;
      if (chosen === "add") plan.additions.push(person);
    }
    plan.entries.push(entry);
  }
  plan.entries.sort((a, b) => a.line - b.line);
  return plan;
}
