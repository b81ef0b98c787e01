// Prisma types every JSON column as "some JSON". Read one through these, which say what Pipsum stores in it.
import { z } from "zod";
import type { Command } from "@/lib/engine/command";
import type { Rules } from "@/lib/engine/game";
import type { Setup, TableState } from "@/lib/engine/state";
import type { CheckupAnswer, CheckupProblem } from "@/lib/path/checkups";

export const stateOf = (table: { state: unknown }): TableState => table.state as TableState;
export const setupOf = (table: { setup: unknown }): Setup => table.setup as Setup;
export const commandOf = (logged: { body: unknown }): Command => logged.body as Command;
export const rulesOf = (assignment: { rules: unknown }): Rules => assignment.rules as Rules;
export const bedsOf = (garden: { beds: unknown }): number[][] => garden.beds as number[][];
export const problemsOf = (result: { problems: unknown }): CheckupProblem[] =>
  result.problems as CheckupProblem[];
export const answersOf = (result: { answers: unknown }): CheckupAnswer[] => result.answers as CheckupAnswer[];

// JSON holds a time as text, so these two columns are parsed.
const intervals = z.array(z.object({ from: z.coerce.date(), to: z.coerce.date() }));
export type TimeInterval = z.infer<typeof intervals>[number];

export const absencesOf = (student: { absences: unknown }): TimeInterval[] =>
  intervals.parse(student.absences);
export const closuresOf = (assignment: { closures: unknown }): TimeInterval[] =>
  intervals.parse(assignment.closures);

/** A whole row that came as JSON, so its dates and times are text. */
export type AsJson<Row> = {
  [Key in keyof Row]: Row[Key] extends Date
    ? string
    : Date | null extends Row[Key]
      ? string | null
      : Row[Key];
};

export const timeOf = (text: string | null): Date | null => (text === null ? null : new Date(text));
