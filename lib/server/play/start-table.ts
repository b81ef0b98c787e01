import { z } from "zod";
import { MAX_SEATS } from "@/lib/engine/state";
import type { Seating } from "@/lib/engine/wire";
import { gameOf, rulesKeyOf, STONES } from "@/lib/games";
import { asStudent, type Actor, type StudentActor } from "../accounts/actor";
import { checkPictures } from "../accounts/pictures";
import { batchedRead } from "../platform/database/batched-read";
import { db } from "../platform/db";
import { invalid, isRefusal, missing, Refusal } from "../platform/http/refusal";
import { studentsIn } from "../students/membership";
import { createNextTable } from "./create-table";
import { offerFor, type Offer } from "./offer";
import { scoreToBeat } from "./score-to-beat";
import { leaveOtherTables, picturesSchema, shareAgain } from "./share-device";

export const startSchema = z
  .object({
    assignmentId: z.uuid().toLowerCase().optional(),
    preset: z.string().max(40).optional(),
    seating: z.enum(["solo", "bot", "sharedDevice"]).optional(),
    /** On the path, which of the day's two games. Left out, it is the first. */
    choice: z.literal([0, 1]).optional(),
    partners: z
      .array(z.object({ studentId: z.uuid().toLowerCase(), pictures: picturesSchema }))
      .max(MAX_SEATS - 1)
      .optional(),
  })
  .refine(
    ({ assignmentId, preset }) => (assignmentId === undefined) !== (preset === undefined),
    "Name either an assignment or a preset.",
  );

type Start = z.output<typeof startSchema>;

/** The table's class: the assignment's, or for free play the first of the child's that holds all the partners. */
async function classFor(student: StudentActor, offer: Offer, partnerIds: string[]): Promise<string> {
  if (partnerIds.length === 0) return offer.classId ?? student.classId;
  for (const classId of offer.classId ? [offer.classId] : student.classIds) {
    const found = await studentsIn(db(), classId, partnerIds);
    if (found.filter(({ id }) => id !== student.id).length === partnerIds.length) return classId;
  }
  throw missing("partner");
}

async function checkPartners(partners: NonNullable<Start["partners"]>): Promise<void> {
  for (const { studentId, pictures } of partners) {
    await checkPictures(studentId, pictures).catch((error: unknown) => {
      // Says whose pictures they were, so that only that child taps again.
      throw isRefusal(error)
        ? new Refusal(error.status, error.code, error.message, { ...error.details, studentId })
        : error;
    });
  }
}

interface OpenTable {
  id: string;
  game: string;
  seating: Seating;
  rulesKey: string;
  assignmentId: string | null;
  classId: string | null;
  others: string[];
}

/** The latest first. */
const findOpenTables = batchedRead<{ id: string }, OpenTable[]>(
  "open_tables",
  { id: "uuid" },
  `SELECT json_agg(unfinished ORDER BY "createdAt" DESC) FROM (
    SELECT t.id, t.game, t.seating, t."rulesKey", seat."assignmentId", t."classId", t."createdAt",
      array(SELECT "studentId" FROM "Seat" WHERE "tableId" = t.id AND "studentId" <> seat."studentId") AS others
    FROM "Seat" seat JOIN "Table" t ON t.id = seat."tableId" WHERE seat."studentId" = wanted.id AND seat.open) unfinished`,
);

/** The child's unfinished table for the same work, played the same way with the same partners if they chose any. */
function unfinished(
  tables: OpenTable[],
  student: StudentActor,
  offer: Offer,
  seating: Seating | undefined,
  partners: string[],
): string | undefined {
  const { assignmentId } = offer;
  const rulesKey = rulesKeyOf(offer.game, offer.rules);
  const open = tables
    .filter((table) => table.assignmentId === assignmentId)
    .filter(
      (table) => student.classIds.includes(table.classId ?? "") || ["solo", "bot"].includes(table.seating),
    );
  // The path has one game at a time, however it was begun.
  if (offer.pathMinutes) return open.find(({ game }) => (game === STONES) === (offer.game === STONES))?.id;
  return open.find(
    (table) =>
      (assignmentId !== null || table.rulesKey === rulesKey) &&
      table.seating === (seating ?? table.seating) &&
      (partners.length === 0 || table.others.toSorted().join() === partners.toSorted().join()),
  )?.id;
}

function checkSeating(seating: Seating, offer: Offer, partners: string[]): void {
  if (seating === "ownDevices") throw new Refusal(409, "waitForTable", "Your teacher will give you a table.");
  if (seating === "sharedDevice" && partners.length === 0)
    throw new Refusal(400, "needsPartner", "Choose a partner first.");
  if (seating !== "sharedDevice" && partners.length > 0)
    throw invalid("Partners can only join on a shared device.");
  if (seating === "bot" && offer.dice === "real") throw invalid("The computer cannot throw real dice.");
}

/** Starts a game, or returns the unfinished one, so that a child cannot escape a bad roll by leaving. */
export async function startTable(actor: Actor, input: Start, now = new Date()): Promise<{ id: string }> {
  const student = asStudent(actor);
  const shared = input.seating === "sharedDevice" || Boolean(input.partners?.length);
  const offer = await offerFor(student, { ...input, shared }, now);
  const partners = (input.partners ?? []).map(({ studentId }) => studentId);
  const classId = await classFor(student, offer, partners);
  await checkPartners(input.partners ?? []);
  const chosen = partners.length > 0 ? (input.seating ?? "sharedDevice") : input.seating;
  const seating = offer.seating ?? chosen ?? "solo";
  const dice = offer.dice === "practice" && seating !== "solo" ? "fair" : offer.dice;
  const target =
    seating === "solo" ? await scoreToBeat(student.id, gameOf(offer.game), offer.rules, dice) : null;

  const spec = {
    ...{ ...offer, classId, seating, dice, scoreToBeat: target },
    studentIds: [student.id, ...partners],
    hostSeat: seating === "sharedDevice" ? 0 : undefined,
  };
  const resumeOrBegin = async (): Promise<{ id: string; resumed: boolean }> => {
    const tables = (await findOpenTables({ id: student.id })) ?? [];
    const open = unfinished(tables, student, offer, chosen && seating, partners);
    if (open) return { id: open, resumed: true };
    checkSeating(seating, offer, partners);
    const made = await createNextTable(
      spec,
      tables.map(({ id }) => id),
      now,
    );
    return made ? { id: made, resumed: false } : resumeOrBegin();
  };
  const { id, resumed } = await resumeOrBegin();
  if (partners.length > 0 && seating === "sharedDevice") {
    if (resumed) await shareAgain(id, student.id, partners);
    await leaveOtherTables(id, [student.id, ...partners]);
  }
  return { id };
}
