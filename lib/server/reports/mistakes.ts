import { MISTAKES, type Mistake } from "@/lib/tutor/diagnose";
import type { Answer, Question } from "@/lib/tutor/question";
import { db } from "../db";
import { ATTEMPT_OF_PROMPT, fromPrompts } from "./conditions";
import { inTurns, type Scope } from "./scope";

export interface MistakeExample {
  tableId: string;
  seat: number;
  number: number;
  question: Question;
  answer: Answer;
}

export interface StudentMistake {
  studentId: string;
  mistake: Mistake;
  /** Counted prompts with a wrong attempt that it explains. */
  prompts: number;
  /** The latest two, preferring answers that no other mistake explains better. */
  examples: MistakeExample[];
}

/** One row for each child and mistake: the most frequent first, then the most specific. */
export async function mistakesIn(scope: Scope): Promise<StudentMistake[]> {
  const rows = await inTurns(
    scope,
    (part) => db().$queryRaw<StudentMistake[]>`
      WITH fits AS (
        SELECT prompt."studentId", prompt."tableId", prompt.seat, prompt.number, prompt.question, fit.*,
          count(*) OVER same AS prompts, row_number() OVER (same ORDER BY fit.place > 1, prompt.at DESC) AS choice
        FROM (SELECT prompt.* ${fromPrompts(part)} AND prompt.counted AND NOT prompt."firstTry") prompt,
        LATERAL (
          SELECT DISTINCT ON (mistake) mistake, place, attempt.answer
          FROM "Attempt" attempt, unnest(attempt.mistakes) WITH ORDINALITY AS named(mistake, place)
          WHERE ${ATTEMPT_OF_PROMPT} ORDER BY mistake, place, attempt.try
        ) fit
        WINDOW same AS (PARTITION BY prompt."studentId", fit.mistake)
      )
      SELECT "studentId"::text, mistake, prompts::int, json_agg(json_build_object(
          'tableId', "tableId", 'seat', seat, 'number', number, 'question', question, 'answer', answer
        ) ORDER BY choice) AS examples
      FROM fits WHERE choice <= 2 GROUP BY "studentId", mistake, prompts`,
  );
  return rows.sort(
    (a, b) => b.prompts - a.prompts || MISTAKES.indexOf(a.mistake) - MISTAKES.indexOf(b.mistake),
  );
}
