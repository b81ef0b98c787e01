import { LRUCache } from "lru-cache";
import { causesOf, type Cause } from "@/lib/reports/causes";
import type { WrongAnswer } from "@/lib/reports/guessing";
import { sum } from "@/lib/tutor/question";
import { db } from "../platform/db";
import { afterMoves } from "../play/moves-first";
import { SUM_ASKED } from "../play/total-sums";
import { ATTEMPT_OF_PROMPT, fromPrompts, fromTotals } from "./conditions";
import { countPrompts } from "./prompt-sums";
import { readFewAtATime, narrowed, type Scope } from "./scope";

export interface MistakeExample extends WrongAnswer {
  tableId: string;
  seat: number;
  number: number;
}

export interface StudentMistake extends Omit<Cause, "answers"> {
  studentId: string;
  /** Counted prompts with a wrong attempt that it fits, on any try. */
  prompts: number;
  /** The first tries that it explains, among those weighed. */
  firstTries: number;
  /** The latest two. */
  examples: MistakeExample[];
}

/** A child with wrong answers that no mistake explains better than guessing does. */
export interface Unexplained {
  studentId: string;
  /** Counted prompts whose first attempt was wrong. */
  wrong: number;
  mayBeGuessing: boolean;
}

/**
 * Only this many of the latest wrong answers are weighed for each kind of prompt, so a habit that has stopped drops
 * out.
 */
const LATEST_WEIGHED = 40;
/** A child who guesses gets most of some kind of prompt wrong. */
const GUESSING = { fewestWrong: 10, shareWrong: 2 / 3 };

interface AnswersOfKind {
  studentId: string;
  asked: number;
  wrong: number;
  latest: (MistakeExample & { at: number })[];
}

function wrongFirstTries(scope: Scope): Promise<AnswersOfKind[]> {
  return db().$queryRaw<AnswersOfKind[]>`
    WITH asked AS (
      SELECT prompt."studentId", prompt.kind, prompt."tableId", prompt.seat, prompt.number, prompt."firstTry", prompt.at,
        count(*) OVER (PARTITION BY prompt."studentId", prompt.kind) AS asked
      ${fromPrompts(scope)} AND prompt.counted
    ), missed AS (
      SELECT prompt.*, first.answer, row_number() OVER (
        PARTITION BY prompt."studentId", prompt.kind ORDER BY prompt.at DESC, prompt."tableId", prompt.number DESC) AS age
      FROM asked prompt, LATERAL (
        SELECT attempt.answer FROM "Attempt" attempt
        WHERE ${ATTEMPT_OF_PROMPT} AND attempt.try = 1 AND NOT attempt.correct LIMIT 1) first
      WHERE NOT prompt."firstTry"
    )
    SELECT "studentId"::text, asked::int, count(*)::int AS wrong, json_agg(json_build_object(
        'tableId', "tableId", 'seat', seat, 'number', number, 'at', extract(epoch FROM at), 'answer', answer,
        'question', (SELECT question FROM "Prompt" prompt
          WHERE (prompt."tableId", prompt.seat, prompt.number) = (missed."tableId", missed.seat, missed.number))
      )) FILTER (WHERE age <= ${LATEST_WEIGHED}) AS latest
    FROM missed GROUP BY "studentId", kind, asked`;
}

interface Found {
  mistakes: StudentMistake[];
  unexplained: Unexplained[];
}

/** For a scope of one child. */
async function weigh(own: Scope, studentId: string): Promise<Found> {
  const kinds = await readFewAtATime(own, wrongFirstTries);
  const causes = causesOf(kinds.flatMap(({ latest }) => latest).sort((a, b) => b.at - a.at));
  const mistakes: StudentMistake[] = [];
  for (const { answers, ...cause } of causes) {
    const { asked: prompts } = await countPrompts(narrowed(own, { mistake: cause.mistake }));
    mistakes.push({
      ...cause,
      studentId,
      prompts,
      firstTries: answers.length,
      examples: answers.slice(0, 2),
    });
  }
  if (causes.length > 0 || kinds.length === 0) return { mistakes, unexplained: [] };
  const mayBeGuessing = kinds.some(
    ({ wrong, asked }) => wrong >= GUESSING.fewestWrong && wrong >= GUESSING.shareWrong * asked,
  );
  return {
    mistakes,
    unexplained: [{ studentId, wrong: sum(kinds.map(({ wrong }) => wrong)), mayBeGuessing }],
  };
}

/** For each child with work in the scope, a text that changes when they answer, whichever instance takes the answer. */
function marksOfWork(scope: Scope): Promise<{ id: string; mark: string }[]> {
  return afterMoves(
    () => db().$queryRaw`
    SELECT "studentId"::text AS id, ${SUM_ASKED} || ' ' || array(
      SELECT (SELECT id || ' ' || revision FROM "Table" WHERE id = seat."tableId") FROM "Seat" seat
      WHERE seat."studentId" = total."studentId" AND seat.open ORDER BY 1)::text AS mark
    ${fromTotals(scope)} GROUP BY "studentId"`,
  );
}

/** A teacher goes back and forth between the class's mistakes and each child's. A child is weighed again only after playing. */
const weighed = new LRUCache<string, Found>({ max: 1000, ttl: 10 * 60_000, ttlAutopurge: true });

/** Each child with a wrong answer is in one of the two lists. A child's clearest mistake comes first. */
export async function mistakesIn(scope: Scope): Promise<Found> {
  const marks = new Map((await marksOfWork(scope)).map(({ id, mark }) => [id, mark]));
  const all: Found[] = [];
  // One child at a time, so that a move never waits for the weighing of a whole class.
  for (const studentId of scope.studentIds.filter((id) => marks.has(id))) {
    const own = { ...scope, studentIds: [studentId], filter: { ...scope.filter, student: studentId } };
    const key = JSON.stringify([own, marks.get(studentId)]);
    const found = weighed.get(key) ?? (await weigh(own, studentId));
    weighed.set(key, found, { noUpdateTTL: true });
    all.push(found);
  }
  return {
    mistakes: all.flatMap(({ mistakes }) => mistakes),
    unexplained: all.flatMap(({ unexplained }) => unexplained),
  };
}
