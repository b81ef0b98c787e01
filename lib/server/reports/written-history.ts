// For tests: histories written out prompt by prompt, so that their figures can be worked out on paper.
import { diagnose, factOf, isRight, partOf, skillOf, type Question } from "@/lib/tutor/prompts";
import type { Answer } from "@/lib/tutor/question";
import { presetOf } from "@/lib/games";
import type { DiceKind } from "@/lib/engine/wire";
import type { StudentActor } from "../accounts/actor";
import { db } from "../platform/db";
import { createTable } from "../play/create-table";
import { rebuildSummaries } from "../play/rebuild-summaries";

export interface WrittenPrompt {
  at: string;
  question: Question;
  answers: (number | Answer)[];
  /** Null when a hint came first. */
  milliseconds?: number | null;
  counted?: boolean;
  playAlong?: boolean;
}

interface WrittenGame {
  preset?: string;
  assignmentId?: string;
  dice?: DiceKind;
}

export function sumOf(...addends: number[]): Question {
  return { kind: "addLeft", dice: addends, highestFace: 9, addends, step: null };
}

/** Stores one finished solo game, and returns its table's id. */
export async function writeGame(
  student: StudentActor,
  { preset: presetId = "classicSevens", assignmentId, dice = "fair" }: WrittenGame,
  prompts: WrittenPrompt[],
): Promise<string> {
  const preset = presetOf(presetId);
  if (!preset) throw new Error(`Unknown preset: ${presetId}`);
  const { game, rules } = preset;
  const [studentId, seat] = [student.id, 0];
  return db().$transaction(async (tx) => {
    const spec = { classId: student.classId, assignmentId, game, rules, dice, studentIds: [studentId] };
    const tableId = await createTable(tx, { ...spec, seating: "solo" });
    await tx.table.update({
      where: { id: tableId },
      data: { status: "finished", createdAt: prompts[0]?.at },
    });
    await tx.seat.updateMany({ where: { tableId }, data: { open: false, completedAt: prompts.at(-1)?.at } });
    for (const [number, written] of prompts.entries()) {
      const { at, question, milliseconds = 1000, playAlong = false } = written;
      const { placement = false } = question;
      const counted = written.counted ?? !placement;
      const attempts = written.answers.map((given, index) => {
        const answer: Answer = typeof given === "number" ? { type: "number", value: given } : given;
        const [correct, mistakes] = [isRight(question, answer), diagnose(question, answer)];
        return { try: index + 1, answer, correct, mistakes, hintStep: index, milliseconds: 1000, at };
      });
      const firstTry = milliseconds !== null && attempts[0]?.correct === true;
      await tx.prompt.create({
        data: {
          ...{ tableId, seat, number, studentId, game, assignmentId, dice, at },
          ...{ firstTry, counted, placement, playAlong, milliseconds, hintStep: firstTry ? 0 : 1 },
          kind: question.kind,
          part: partOf(question),
          skill: skillOf(question),
          fact: factOf(question),
          question: { ...question },
          attempts: { createMany: { data: attempts } },
        },
      });
    }
    await rebuildSummaries(tx, [studentId]);
    return tableId;
  });
}

/** `right` right answers and then `wrong` that are one too many, a minute apart. */
export function runOf(question: number[], right: number, wrong: number, from: string): WrittenPrompt[] {
  const total = question.reduce((a, b) => a + b, 0);
  return Array.from({ length: right + wrong }, (_, index) => ({
    at: new Date(Date.parse(from) + index * 60_000).toISOString(),
    question: sumOf(...question),
    answers: index < right ? [total] : [total + 1, total],
  }));
}
