import { z } from "zod";
import type { DiceKind } from "@/lib/engine/wire";
import { countIn, pooledParts, type Count } from "@/lib/reports/accuracy";
import type { FilterChoices, PromptFilter } from "@/lib/reports/filters";
import type { Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import type { Actor } from "../accounts/actor";
import { db } from "../platform/db";
import { Prisma } from "../generated/client";
import { allOf, ATTEMPT_OF_PROMPT, fromPrompts } from "./conditions";
import { sumsByStudent } from "./daily-sums";
import { assignmentsOf, filterChoices } from "./filter-choices";
import { countPrompts } from "./prompt-sums";
import { readFewAtATime, authorizeReport, type ReportedStudent, type Scope } from "./scope";

const PAGE_SIZE = 50;

interface PromptKey {
  /** Milliseconds since 1970. */
  at: number;
  tableId: string;
  seat: number;
  number: number;
}

export interface ListedPrompt extends PromptKey {
  studentId: string;
  question: Question;
  answers: Answer[];
  dice: DiceKind;
  firstTry: boolean;
  counted: boolean;
  playAlong: boolean;
  milliseconds: number | null;
  hintStep: number;
}

const whole = (most: number): z.ZodType<number> => z.coerce.number().int().min(0).max(most);
const cursorSchema = z.tuple([whole(10 ** 14), z.guid(), whole(10 ** 9), whole(10 ** 9)]);

function cursorOf({ at, tableId, seat, number }: PromptKey): string {
  return [at, tableId, seat, number].join("_");
}

function olderThan(cursor: string | undefined): Prisma.Sql | undefined {
  const { data } = cursorSchema.safeParse(cursor?.split("_"));
  if (!data) return undefined;
  const [at, tableId, seat, number] = [new Date(data[0]).toISOString(), data[1], data[2], data[3]];
  return Prisma.sql`prompt.at <= ${at}::timestamptz
    AND (prompt.at, prompt."tableId", prompt.seat, prompt.number)
      < (${at}::timestamptz, ${tableId}::uuid, ${seat}::int, ${number}::int)`;
}

function newestFirst(a: PromptKey, b: PromptKey): number {
  const byTable = a.tableId === b.tableId ? 0 : a.tableId < b.tableId ? 1 : -1;
  return b.at - a.at || byTable || b.seat - a.seat || b.number - a.number;
}

/** Newest first. Each child's index is read only as far as the page needs, so a late page costs what the first does. */
export async function latestPrompts(scope: Scope, limit: number, before?: string): Promise<ListedPrompt[]> {
  const wanted = allOf([
    scope.filter.only === "missed" && Prisma.sql`NOT prompt."firstTry"`,
    olderThan(before),
  ]);
  const ofOneChild = (part: Scope, studentId: string): Prisma.Sql => Prisma.sql`(
    SELECT (extract(epoch FROM prompt.at) * 1000)::float8 AS at, prompt."tableId"::text, prompt.seat, prompt.number
    ${fromPrompts({ ...part, studentIds: [studentId] })} AND ${wanted}
    ORDER BY prompt.at DESC, prompt."tableId" DESC, prompt.seat DESC, prompt.number DESC LIMIT ${limit})`;
  const candidates = await readFewAtATime(scope, (part) =>
    db().$queryRaw<PromptKey[]>(
      Prisma.join(
        part.studentIds.map((studentId) => ofOneChild(part, studentId)),
        " UNION ALL ",
      ),
    ),
  );
  const keys = candidates.sort(newestFirst).slice(0, limit);
  const prompts = await db().$queryRaw<ListedPrompt[]>`
    SELECT wanted.at, prompt."tableId"::text, prompt.seat, prompt.number, prompt."studentId"::text, prompt.question,
      prompt.dice::text, prompt."firstTry", prompt.counted, prompt."playAlong", prompt.milliseconds, prompt."hintStep",
      (SELECT coalesce(json_agg(attempt.answer ORDER BY attempt.try), '[]')
        FROM "Attempt" attempt WHERE ${ATTEMPT_OF_PROMPT}) AS answers
    FROM json_to_recordset(${JSON.stringify(keys)}::json) AS wanted(at float8, "tableId" uuid, seat int, number int)
    JOIN "Prompt" prompt USING ("tableId", seat, number)`;
  return prompts.sort(newestFirst);
}

async function countOf(scope: Scope): Promise<Count> {
  const { part, kind, skill, fact, mistake } = scope.filter;
  if (kind || skill || mistake || fact !== undefined) return countPrompts(scope);
  const parts = pooledParts([...(await sumsByStudent(scope)).values()].map((sums) => sums.parts));
  return countIn(parts, part);
}

export interface PromptList {
  students: ReportedStudent[];
  choices: FilterChoices;
  /** The figure that these prompts make, on all pages, whether or not only the missed ones are listed. */
  count: Count;
  prompts: ListedPrompt[];
  /** `before` for the next page, if there is one. */
  older: string | null;
}

export async function listPrompts(
  actor: Actor,
  classId: string,
  filter: PromptFilter,
  before?: string,
): Promise<PromptList> {
  const { students, scope } = await authorizeReport(actor, classId, filter, { withLeavers: true });
  const count = await countOf(scope);
  const found = await latestPrompts(scope, PAGE_SIZE + 1, before);
  const prompts = found.slice(0, PAGE_SIZE);
  const last = prompts.at(-1);
  const choices = filterChoices(scope, await assignmentsOf(classId));
  return {
    students,
    choices,
    count,
    prompts,
    older: last && found.length > PAGE_SIZE ? cursorOf(last) : null,
  };
}
