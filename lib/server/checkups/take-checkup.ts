// A child's side of a checkup. No reply tells whether an answer was right.
import { randomInt } from "node:crypto";
import { z } from "zod";
import { dayOf } from "@/lib/calendar/days";
import { formOf, freshForms } from "@/lib/path/checkup-forms";
import {
  CHECKUP_LENGTH,
  CHECKUPS,
  scoreCheckup,
  type CheckupAnswer,
  type CheckupKind,
  type CheckupProblem,
} from "@/lib/path/checkups";
import { IDLE_MS } from "@/lib/path/day-steps";
import { supportsOn } from "@/lib/reports/supports";
import type { Operation } from "@/lib/tutor/facts";
import { asStudent, type Actor } from "../accounts/actor";
import { fromDateColumn, toDateColumn } from "../classes/days";
import { db } from "../platform/db";
import { checkedId } from "../platform/http/ids";
import { invalid, missing } from "../platform/http/refusal";
import { answersOf, problemsOf } from "../platform/json-columns";
import { publish } from "../platform/topics";
import { checkupDueFor } from "./due-checkup";

/** Starts the checkup that is due, or goes on with the one begun today. */
export async function startCheckup(actor: Actor, now = new Date()): Promise<{ id: string }> {
  const { id: studentId } = asStudent(actor);
  const due = await checkupDueFor(studentId, now);
  if (!due) throw missing("checkup");
  const { kind } = due;
  const day = toDateColumn(due.today);
  return db().$transaction(async (tx) => {
    // Two devices that start together get the same form.
    await tx.$executeRaw`SELECT FROM "Student" WHERE id = ${studentId}::uuid FOR NO KEY UPDATE`;
    const select = { id: true };
    const begun = await tx.checkupResult.findFirst({
      where: { studentId, kind, day, finishedAt: null },
      select,
    });
    if (begun) return begun;
    const fresh = freshForms(due.results.map(({ form }) => form));
    const form = fresh[randomInt(fresh.length)]!;
    const supports = supportsOn(await tx.student.findUniqueOrThrow({ where: { id: studentId } }));
    const data = { studentId, kind, day, form, problems: formOf(kind, form), supports, startedAt: now };
    return tx.checkupResult.create({ data, select });
  });
}

export interface CheckupState {
  answered: number;
  finished: boolean;
}

export interface CheckupView extends CheckupState {
  id: string;
  operation: Operation;
  /** All of them at once, so that a child can go on while the network is cut. */
  problems: CheckupProblem[];
}

/** Null for one that was left on an earlier day: the child starts a new form. */
export async function viewCheckup(
  actor: Actor,
  resultId: string,
  now = new Date(),
): Promise<CheckupView | null> {
  const result = await db().checkupResult.findFirst({
    where: { id: checkedId(resultId, "checkup"), studentId: asStudent(actor).id, paper: false },
    include: { student: { select: { class: { select: { timeZone: true } } } } },
  });
  if (!result) throw missing("checkup");
  const finished = result.finishedAt !== null;
  if (!finished && fromDateColumn(result.day) < dayOf(now, result.student.class.timeZone)) return null;
  const { operation } = CHECKUPS[result.kind as CheckupKind];
  return {
    id: result.id,
    operation,
    problems: problemsOf(result),
    answered: answersOf(result).length,
    finished,
  };
}

export const answersSchema = z.object({
  answers: z
    .array(
      z.object({
        /** The problem's place in the form, from 0. */
        index: z
          .int()
          .min(0)
          .max(CHECKUP_LENGTH - 1),
        value: z.int().min(0).max(999).nullable(),
        milliseconds: z.int().min(0).optional(),
      }),
    )
    .min(1)
    .max(CHECKUP_LENGTH),
});

export type SentAnswer = z.infer<typeof answersSchema>["answers"][number];

/** Nobody reads a problem and enters its answer in less. It keeps "right a minute" finite. */
const QUICKEST_MS = 250;

/** The stored answers and those that follow on from them. A problem has one try, so a second answer to it changes nothing. */
function withSent(stored: CheckupAnswer[], sent: SentAnswer[], elapsedMs: number): CheckupAnswer[] {
  const answers = [...stored];
  for (const { index, value, milliseconds = Infinity } of sent) {
    if (index > answers.length) throw invalid("The answer before this one has not arrived.");
    if (index < answers.length) continue;
    // The device leaves out speech and pauses, but cannot claim more time than has passed.
    const unused = elapsedMs - answers.reduce((sum, each) => sum + each.milliseconds, 0);
    answers.push({ value, milliseconds: Math.max(QUICKEST_MS, Math.min(milliseconds, unused, IDLE_MS)) });
  }
  return answers;
}

/** Answers count however late they arrive, even after the checkup was stopped or seemed abandoned. */
export async function answerCheckup(
  actor: Actor,
  resultId: string,
  sent: SentAnswer[],
  now = new Date(),
): Promise<CheckupState> {
  const { id: studentId } = asStudent(actor);
  const where = { id: checkedId(resultId, "checkup"), studentId, paper: false };
  for (;;) {
    const result = await db().checkupResult.findFirst({ where });
    if (!result) throw missing("checkup");
    const stored = answersOf(result);
    if (result.finishedAt) return { answered: stored.length, finished: true };
    const given = withSent(stored, sent, now.getTime() - result.startedAt.getTime());
    const { finished, answers, right, milliseconds } = scoreCheckup(
      result.kind as CheckupKind,
      problemsOf(result),
      given,
    );
    // If another request has added answers meanwhile, this one writes nothing and tries again.
    const written = await db().$executeRaw`
      UPDATE "CheckupResult" SET answers = ${JSON.stringify(answers)}::text::jsonb, "right" = ${right},
        milliseconds = ${milliseconds}, "answeredAt" = ${now.toISOString()}::timestamptz,
        "finishedAt" = ${finished ? now.toISOString() : null}::timestamptz
      WHERE id = ${result.id}::uuid AND jsonb_array_length(answers) = ${stored.length}`;
    if (written === 0) continue;
    if (finished) await publish(`student:${studentId}`);
    return { answered: answers.length, finished };
  }
}
