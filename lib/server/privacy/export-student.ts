import { chunk } from "es-toolkit";
import { factText } from "@/lib/tutor/facts";
import type { Actor } from "../accounts/actor";
import { studentKey } from "../accounts/throttle";
import { requireStudentOf } from "../classes/access";
import { fromDateColumn } from "../classes/days";
import type { Enrollment, Student } from "../generated/client";
import { tendGarden } from "../garden/tend-garden";
import { db } from "../platform/db";
import { commandOf, stateOf } from "../platform/json-columns";
import { FREE_PLAY } from "../play/daily-totals";
import { record } from "./record";

const GAMES_AT_A_TIME = 20;

/** Writes `date` columns as days. The name of a column that holds an instant ends in "At". */
function withDays(row: object): object {
  return Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name,
      value instanceof Date && !name.endsWith("At") ? fromDateColumn(value) : value,
    ]),
  );
}

/** The home class's enrollment under the names that scripts have read in this file since it had only one class. */
function homeDates({ classId, createdAt }: Student, enrollments: Omit<Enrollment, "studentId">[]): object {
  const home = enrollments.find((each) => each.classId === classId);
  return {
    nameNumber: home?.nameNumber ?? null,
    movedAt: enrollments.length > 1 && home && home.joinedAt > createdAt ? home.joinedAt : null,
    removedAt: home?.leftAt ?? null,
    absences: home?.absences ?? [],
    formerClassIds: enrollments.filter((each) => each !== home && each.leftAt).map((each) => each.classId),
  };
}

async function profileOf(studentId: string): Promise<object> {
  const { garden } = await tendGarden(studentId, new Date());
  const {
    class: inClass,
    enrollments,
    sessions,
    assignments,
    dailyTotals,
    pathPlace,
    pathDays,
    facts,
    results,
    aims,
    notes,
    checkups,
    ...student
  } = await db().student.findUniqueOrThrow({
    where: { id: studentId },
    include: {
      class: { select: { name: true, timeZone: true } },
      enrollments: {
        omit: { studentId: true },
        include: { class: { select: { name: true } } },
        orderBy: { joinedAt: "asc" },
      },
      sessions: { select: { createdAt: true, expiresAt: true } },
      assignments: { select: { addedAt: true, assignment: { select: { id: true, title: true } } } },
      dailyTotals: { omit: { studentId: true }, orderBy: { day: "asc" } },
      pathPlace: { omit: { studentId: true } },
      pathDays: { omit: { studentId: true }, orderBy: { day: "asc" } },
      facts: { omit: { studentId: true }, orderBy: { fact: "asc" } },
      checkups: { select: { checkup: { select: { kind: true, opensOn: true, closesOn: true } } } },
      results: { omit: { studentId: true }, orderBy: { startedAt: "asc" } },
      aims: { omit: { studentId: true }, orderBy: { createdAt: "asc" } },
      notes: { omit: { studentId: true }, orderBy: { day: "asc" } },
    },
  });
  return {
    format: "pipsum-student-1",
    exportedAt: new Date(),
    student: { ...student, ...homeDates(student, enrollments) },
    class: inClass,
    enrollments,
    signIns: sessions,
    wrongSignInTries: await db().throttle.findUnique({
      where: { key: studentKey(studentId) },
      omit: { key: true },
    }),
    chosenFor: assignments.map(({ assignment, addedAt }) => ({ ...assignment, addedAt })),
    dailyTotals: dailyTotals.map((total) => ({
      ...total,
      day: fromDateColumn(total.day),
      assignmentId: total.assignmentId === FREE_PLAY ? null : total.assignmentId,
    })),
    path: pathPlace && withDays(pathPlace),
    pathDays: pathDays.map(withDays),
    facts: facts.map((memory) => ({ written: factText(memory.fact), ...withDays(memory) })),
    garden,
    chosenForCheckups: checkups.map(({ checkup }) => withDays(checkup)),
    checkupResults: results.map(withDays),
    aims: aims.map(withDays),
    notes: notes.map(withDays),
  };
}

/** A table's state and log hold every seat's play, so only this child's part of each is taken. */
async function gamesOf(studentId: string, tableIds: string[]): Promise<object[]> {
  const seats = await db().seat.findMany({
    where: { studentId, tableId: { in: tableIds } },
    orderBy: { table: { createdAt: "asc" } },
    include: {
      table: {
        include: {
          assignment: { select: { id: true, title: true } },
          commands: { orderBy: { revision: "asc" } },
          prompts: {
            where: { studentId },
            omit: { tableId: true, seat: true, studentId: true },
            include: {
              attempts: { omit: { tableId: true, seat: true, number: true }, orderBy: { try: "asc" } },
            },
            orderBy: { number: "asc" },
          },
        },
      },
    },
  });
  return seats.map(({ position, score, completedAt, table }) => {
    const { id, game, seating, dice, status, createdAt, scoreToBeat, assignment, prompts } = table;
    const { setup, seats: seatStates } = stateOf(table);
    const commands = table.commands
      .filter((logged) => commandOf(logged).seat === position)
      .map(({ body, rolled, outcome, at }) => ({ body, rolled, outcome, at }));
    return {
      ...{ id, game, rules: setup.rules, seating, dice, status, createdAt, scoreToBeat, assignment },
      ...{ seat: position, score, completedAt, tally: seatStates[position]?.tally, commands, prompts },
    };
  });
}

async function* jsonOf(studentId: string, profile: object): AsyncGenerator<string> {
  const seats = await db().seat.findMany({
    where: { studentId },
    select: { tableId: true },
    orderBy: { table: { createdAt: "asc" } },
  });
  yield `${JSON.stringify(profile, null, 2).slice(0, -"\n}".length)},\n  "games": [`;
  let separator = "\n";
  for (const few of chunk(seats, GAMES_AT_A_TIME)) {
    const tableIds = few.map(({ tableId }) => tableId);
    for (const game of await gamesOf(studentId, tableIds)) {
      yield separator + JSON.stringify(game);
      separator = ",\n";
    }
  }
  yield "\n  ]\n}\n";
}

/** All that is held on one child, as pieces of one JSON document. It holds the child's pictures, so not for a coach. */
export async function exportStudent(actor: Actor, studentId: string): Promise<AsyncIterable<string>> {
  const student = await requireStudentOf(actor, studentId, "write");
  await record(db(), actor, "downloadedChild", student.class.name, studentId);
  return jsonOf(studentId, await profileOf(studentId));
}
