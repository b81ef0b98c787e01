import { randomInt } from "node:crypto";
import { z } from "zod";
import { MAX_SEATS } from "@/lib/engine/state";
import { SEATINGS_FOR_DICE } from "@/lib/engine/ways-to-play";
import { arrange } from "@/lib/roster/arrange";
import type { Actor } from "../accounts/actor";
import { requireAssignment } from "../assignments/access";
import { checkedStudents } from "../assignments/assignment-input";
import { chooseRules, rulesFields } from "../assignments/choose-rules";
import { requireClass } from "../classes/access";
import { idSchema } from "../classes/fields";
import { lockClass } from "../classes/lock";
import { db } from "../platform/db";
import { conflict, invalid, missing } from "../platform/http/refusal";
import { publish } from "../platform/topics";
import { createTable, type TableSpec } from "../play/create-table";
import { endTable } from "../play/manage-table";
import { MAX_STUDENTS } from "../students/add-students";
import { orderByLevel } from "./by-level";
import { SHARED_SEATINGS, tablesInPlay, type TableInPlay } from "./tables-in-play";

const SIZES = `A table seats 2 to ${MAX_SEATS} children.`;

export const seatingSchema = z
  .object({
    /** What to play: an assignment, or else a preset or a game with its rules. */
    assignmentId: idSchema.optional(),
    ...rulesFields,
    seating: z.enum(SHARED_SEATINGS).optional(),
    /** Who to seat: children for Pipsum to arrange, or else the tables themselves. */
    studentIds: z.array(idSchema).min(2, "Tick at least two children.").max(MAX_STUDENTS).optional(),
    size: z.int().min(2, SIZES).max(MAX_SEATS, SIZES).optional(),
    order: z.enum(["random", "level"]).optional(),
    tables: z
      .array(z.array(idSchema).min(2, SIZES).max(MAX_SEATS, SIZES))
      .min(1, "Tick at least two children.")
      .max(MAX_STUDENTS / 2)
      .optional(),
    /** Tables to end first. Named one by one, so that a second press cannot end the tables of the first. */
    endTableIds: z.array(idSchema).max(1000).optional(),
  })
  .refine(({ studentIds, tables }) => !studentIds !== !tables, "Give either the children or the tables.");

type Input = z.infer<typeof seatingSchema>;
type Play = Omit<TableSpec, "classId" | "studentIds">;

async function playFor(actor: Actor, classId: string, input: Input, studentIds: string[]): Promise<Play> {
  if (!input.assignmentId) {
    const { game, rules } = chooseRules(input);
    if (game.soloOnly) throw invalid(`${game.name} is for one player. Assign it instead.`);
    return { game: game.id, rules, seating: input.seating ?? "ownDevices" };
  }
  const assignment = await requireAssignment(actor, input.assignmentId, "write");
  const { id: assignmentId, game, rules, dice, studentIds: chosen } = assignment;
  if (assignment.classId !== classId) throw missing("assignment");
  if (assignment.status !== "open") throw conflict("That assignment is not open now.");
  if (assignment.minutes !== null) {
    throw invalid("Children walk the path alone. Seat them at a game, and it counts as the day's game.");
  }
  const allowed = assignment.seating ? [assignment.seating] : SEATINGS_FOR_DICE[dice];
  const seating = (input.seating ? [input.seating] : SHARED_SEATINGS).find((each) => allowed.includes(each));
  if (!seating) throw invalid("That assignment asks for another way of playing.");
  if (chosen && studentIds.some((id) => !chosen.includes(id))) {
    throw invalid("That assignment is not for all of those children.");
  }
  return { assignmentId, game, rules, dice, seating };
}

async function arranged({ studentIds = [], order, size = 2 }: Input): Promise<string[][]> {
  const waiting = [...studentIds];
  const shuffled = studentIds.flatMap(() => waiting.splice(randomInt(waiting.length), 1));
  return arrange(order === "level" ? await orderByLevel(shuffled) : shuffled, size, MAX_SEATS);
}

function refuseSeated(tables: TableInPlay[], studentIds: string[]): void {
  if (tables.some(({ playing }) => playing.some((id) => studentIds.includes(id)))) {
    throw conflict("Some of those children are already at a table.");
  }
}

export async function seatClass(
  actor: Actor,
  classId: string,
  input: Input,
): Promise<{ tableIds: string[] }> {
  const { archivedAt } = await requireClass(actor, classId, "write");
  if (archivedAt) throw conflict("This class is archived. Bring it back first.");
  const studentIds = input.tables?.flat() ?? input.studentIds ?? [];
  if (new Set(studentIds).size < studentIds.length) throw invalid("A child can have only one seat.");
  await checkedStudents(db(), classId, studentIds);
  const play = await playFor(actor, classId, input, studentIds);
  const tables = input.tables ?? (await arranged(input));

  const before = await tablesInPlay(db(), classId);
  const ending = before.filter(({ id }) => input.endTableIds?.includes(id));
  refuseSeated(
    before.filter((table) => !ending.includes(table)),
    studentIds,
  );
  for (const { id } of ending) await endTable(actor, id);

  const tableIds = await db().$transaction(async (tx) => {
    // A second press waits here, and then finds the children seated.
    await lockClass(tx, classId);
    refuseSeated(await tablesInPlay(tx, classId), studentIds);
    const ids: string[] = [];
    for (const seats of tables)
      ids.push(await createTable(tx, { ...play, classId, studentIds: seats, seated: true }));
    return ids;
  });
  await publish(`class:${classId}`);
  return { tableIds };
}
