// The six checkups, and how one is scored. Their keys are stored.
import type { Operation } from "@/lib/tutor/facts";

export const CHECKUP_LENGTH = 20;
export const MISSES_TO_STOP = 6;

interface Details {
  /** What teachers read. What families read is in `messages`. */
  name: string;
  operation: Operation;
  /** How many problems each stage gives. The later stages give more than their share, since growth shows there. */
  fromStage: Record<number, number>;
}

const DETAILS = {
  addWithin5: { name: "Adding within 5", operation: "add", fromStage: { 1: 20 } },
  addWithin10: { name: "Adding within 10", operation: "add", fromStage: { 1: 5, 3: 8, 4: 7 } },
  addWithin20: { name: "Adding within 20", operation: "add", fromStage: { 1: 2, 3: 3, 4: 3, 6: 5, 7: 7 } },
  subtractWithin10: { name: "Taking away within 10", operation: "takeAway", fromStage: { 2: 6, 5: 14 } },
  subtractWithin20: {
    name: "Taking away within 20",
    operation: "takeAway",
    fromStage: { 2: 2, 5: 5, 8: 5, 9: 8 },
  },
  multiply: { name: "Times", operation: "times", fromStage: { 10: 9, 11: 6, 12: 5 } },
} satisfies Record<string, Details>;

export type CheckupKind = keyof typeof DETAILS;
export const CHECKUP_KINDS = Object.keys(DETAILS) as CheckupKind[];
export const CHECKUPS: Record<CheckupKind, Details> = DETAILS;

const BY_GRADE: CheckupKind[] = ["addWithin5", "addWithin10", "addWithin20"];

/** The checkup that a form starts on. */
export function checkupOfGrade(grade: number | null): CheckupKind {
  return BY_GRADE[grade ?? 1] ?? "multiply";
}

/** The two numbers as they are written. */
export type CheckupProblem = [number, number];

export interface CheckupAnswer {
  /** Null for a problem that the child passed over. */
  value: number | null;
  milliseconds: number;
}

export function answerTo(kind: CheckupKind, [first, second]: CheckupProblem): number {
  return { add: first + second, takeAway: first - second, times: first * second }[CHECKUPS[kind].operation];
}

export interface Scored {
  /** Those up to the stop. A device with no network cannot know of the stop, and may send more. */
  answers: CheckupAnswer[];
  right: number;
  milliseconds: number;
  finished: boolean;
}

export function scoreCheckup(kind: CheckupKind, problems: CheckupProblem[], given: CheckupAnswer[]): Scored {
  const scored: Scored = { answers: [], right: 0, milliseconds: 0, finished: false };
  let missesInARow = 0;
  for (const [index, problem] of problems.entries()) {
    const answer = given[index];
    if (!answer) return scored;
    const isRight = answer.value === answerTo(kind, problem);
    scored.answers.push(answer);
    scored.right += Number(isRight);
    scored.milliseconds += answer.milliseconds;
    missesInARow = isRight ? 0 : missesInARow + 1;
    if (missesInARow === MISSES_TO_STOP) break;
  }
  return { ...scored, finished: true };
}

/** To one decimal place. Null for a result that was not timed. */
export function rightAMinute(right: number, milliseconds: number | null): number | null {
  return milliseconds ? Math.round((right * 600_000) / milliseconds) / 10 : null;
}
