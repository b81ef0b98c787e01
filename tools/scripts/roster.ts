import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { Command, Option } from "commander";
import { planImport } from "@/lib/roster/plan";
import { readRosterFile } from "@/lib/roster/read-roster";
import { ENCODINGS, fileTooLarge, MAX_FILE_BYTES, NAME_ORDERS, UnreadableList } from "@/lib/roster/types";
import type { ReadOptions, Roster } from "@/lib/roster/types";

type Flags = Pick<ReadOptions, "encoding" | "sheet" | "nameOrder"> & {
  class?: string;
  allStudents?: boolean;
};

function bytesOf(file: string): Uint8Array {
  // npm runs scripts in the project's folder and says here where it was called from.
  const place = path.resolve(process.env.INIT_CWD ?? ".", file);
  try {
    if (statSync(place).size <= MAX_FILE_BYTES) return readFileSync(place);
  } catch (error) {
    throw new UnreadableList(`${file} could not be opened (${(error as NodeJS.ErrnoException).code}).`);
  }
  throw fileTooLarge();
}

function notesOn(roster: Roster, flags: Flags): string[] {
  const notes = [...roster.notes];
  if (roster.sheets.length > 1 && !flags.sheet) notes.push(`Pick a --sheet: ${roster.sheets.join(", ")}.`);
  if (roster.classes.length > 0 && !roster.classes.some(({ name }) => name === flags.class)) {
    const classes = roster.classes.map(({ name, size }) => `${name} (${size})`).join(", ");
    notes.push(`The list holds several classes. Pick one with --class: ${classes}.`);
  } else if (!roster.problem) {
    const asked = planImport({ ...roster, mayHoldAdults: false }, []).entries.filter(
      ({ action }) => action === "ask",
    );
    notes.push(...asked.map(({ line, why }) => `Line ${line} may be a repeat or a namesake. ${why}.`));
  }
  const skipped = roster.skipped.map(({ line, name, reason }) => `Line ${line} skipped, ${reason}. ${name}`);
  return [...notes, ...skipped];
}

async function printRoster(file: string, flags: Flags): Promise<void> {
  try {
    const roster = await readRosterFile(bytesOf(file), { ...flags, className: flags.class });
    for (const note of notesOn(roster, flags)) console.error(note.trim());
    if (roster.problem) throw new UnreadableList(roster.problem);
    if (roster.mayHoldAdults && !flags.allStudents) {
      throw new UnreadableList("Add a Role column, or take the adults out and pass --all-students.");
    }
    for (const { person } of roster.students) {
      console.log([person.givenName, person.familyName, person.externalId ?? ""].join("\t"));
    }
  } catch (error) {
    if (!(error instanceof UnreadableList)) throw error;
    const how = error.code === "encoding" ? " For example: --encoding windows-1252" : "";
    console.error(error.message + how);
    process.exitCode = 1;
  }
}

await new Command("npm run -s roster --")
  .description(
    "Prints each student of a class list as first name, last name and ID, with tabs. Stores nothing.",
  )
  .argument("<file>", "a CSV, TSV, text or xlsx file")
  .addOption(
    new Option("--encoding <name>", "of a text file").choices(Object.keys(ENCODINGS)).default("utf-8"),
  )
  .option("--sheet <name>", "the sheet of a workbook")
  .option("--class <name>", "one class of a list that holds several")
  .addOption(new Option("--name-order <order>", "of both names in one column").choices(NAME_ORDERS))
  .option("--all-students", "a file of users with no roles holds only students")
  .action(printRoster)
  .parseAsync();
