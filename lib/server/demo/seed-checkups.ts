// Made-up checkups, aims and notes. The results are drawn to show each thing that a teacher can meet, and come from no learning.
import { addDays, dayOf } from "@/lib/calendar/days";
import type { Random } from "@/lib/engine/seeded";
import { formOf, FORMS } from "@/lib/path/checkup-forms";
import { answerTo, CHECKUP_LENGTH, scoreCheckup, type CheckupKind } from "@/lib/path/checkups";
import { closingDay, DAYS_OPEN } from "@/lib/reports/occasions";
import { supportsOn } from "@/lib/reports/supports";
import { toDateColumn } from "../classes/days";
import type { Prisma, Student } from "../generated/client";
import type { Transaction } from "../platform/db";
import type { CreatedClass } from "./create-sample-class";

type ResultRow = Prisma.CheckupResultCreateManyInput;

interface Sitting {
  kind: CheckupKind;
  at: Date;
  timeZone: string;
  /** How many the child would get right, if not stopped. */
  right: number;
  answered?: number;
}

function resultOf(
  student: Student,
  { kind, at, timeZone, right, answered }: Sitting,
  random: Random,
): ResultRow {
  const form = 1 + Math.floor(random() * FORMS);
  const problems = formOf(kind, form);
  // The misses are spread evenly.
  const isRight = (index: number): boolean =>
    Math.ceil(((index + 1) * right) / CHECKUP_LENGTH) > Math.ceil((index * right) / CHECKUP_LENGTH);
  const given = problems.slice(0, answered).map((problem, index) => ({
    value: answerTo(kind, problem) + Number(!isRight(index)),
    milliseconds: Math.round(12_000 - 400 * right + 2000 * random()),
  }));
  const { finished, answers, ...scored } = scoreCheckup(kind, problems, given);
  const answeredAt = new Date(at.getTime() + scored.milliseconds);
  return {
    ...{ ...scored, kind, form, problems, answeredAt, studentId: student.id, supports: supportsOn(student) },
    answers: answers.map((answer) => ({ ...answer })),
    day: toDateColumn(dayOf(at, timeZone)),
    startedAt: at,
    finishedAt: finished ? answeredAt : null,
  };
}

/** The place in the list decides who was absent, who left it unfinished, and who took it on paper. */
const SECOND_TIME = { absent: 9, abandons: 4, onPaper: 2 };

/** Gives the class a checkup in its first week, and again in its last but two. `strength` is from 0 to 1. */
export async function seedCheckups(
  tx: Transaction,
  { classId, timeZone, students, weeks }: Pick<CreatedClass, "classId" | "timeZone" | "students" | "weeks">,
  kind: CheckupKind,
  strengthOf: (index: number, later: boolean) => number | null,
  random: Random,
): Promise<void> {
  for (const [later, [at]] of [
    [false, weeks[0]!],
    [true, weeks.at(-3)!],
  ] as const) {
    const day = dayOf(at!, timeZone);
    const dates = { opensOn: toDateColumn(day), closesOn: toDateColumn(closingDay(day, DAYS_OPEN.now)) };
    await tx.checkup.create({ data: { classId, kind, ...dates, createdAt: at } });
    const data = students.flatMap((student, index): ResultRow | [] => {
      const strength = strengthOf(index, later);
      if (strength === null || (later && index === SECOND_TIME.absent)) return [];
      const right = Math.max(
        0,
        Math.min(CHECKUP_LENGTH, Math.round(CHECKUP_LENGTH * strength + 2 * random() - 1)),
      );
      const answered = later && index === SECOND_TIME.abandons ? 5 : undefined;
      const result = resultOf(student, { kind, at: at!, timeZone, right, answered }, random);
      const onPaper = later && index === SECOND_TIME.onPaper;
      return onPaper
        ? { ...result, paper: true, problems: [], answers: [], answeredAt: null, milliseconds: null }
        : result;
    });
    await tx.checkupResult.createMany({ data });
  }
}

const BASELINE = [7, 9, 8];
/** They keep up with the line at first, and then fall behind it. */
const WEEKLY = [9, 8, 10, 10, 11, 12, 11, 12, 11, 12, 12];
const NOTES: [week: number, text: string][] = [
  [0, "Made-up note: five minutes with ten-frames, three mornings a week."],
  [6, "Made-up note: the morning sessions stopped for the school play."],
  [10, "Made-up note: counts on from the first number, even when it is the smaller."],
];

/** One child's aim, with three results in the first week and one in each week after. */
export async function seedAim(
  tx: Transaction,
  { timeZone, weeks }: CreatedClass,
  student: Student,
  kind: CheckupKind,
  random: Random,
): Promise<void> {
  const studentId = student.id;
  const firstDayOf = (week: number): string => dayOf(weeks[week]![0]!, timeZone);
  const dueOn = toDateColumn(addDays(firstDayOf(weeks.length - 1), 35));
  await tx.aim.create({
    data: { studentId, kind, measure: "right", target: 18, dueOn, createdAt: weeks[0]![0] },
  });
  const sittings = [
    ...BASELINE.map((right, day) => ({ right, at: weeks[0]![day]! })),
    ...weeks.slice(1).map(([at], week) => ({ right: WEEKLY[week]!, at: at! })),
  ];
  await tx.checkupResult.createMany({
    data: sittings.map((each) => resultOf(student, { ...each, kind, timeZone }, random)),
  });
  await tx.note.createMany({
    data: NOTES.map(([week, text]) => ({ studentId, text, day: toDateColumn(firstDayOf(week)) })),
  });
}
