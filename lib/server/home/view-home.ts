import type { TableState } from "@/lib/engine/state";
import { SEATINGS_FOR_DICE } from "@/lib/engine/ways-to-play";
import type { ChildSeating, Seating } from "@/lib/engine/wire";
import { presetOf } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import { asStudent, type Actor } from "../accounts/actor";
import { assignmentsOfStudent, type StudentAssignment } from "../assignments/assignments-of-student";
import { checkupDueFor } from "../checkups/due-checkup";
import { pausedSince } from "../classes/pause";
import { viewGarden, type GardenView } from "../garden/view-garden";
import { batchedRead } from "../platform/database/batched-read";
import { missing } from "../platform/http/refusal";
import { timeOf } from "../platform/json-columns";
import { AWAITED_MS } from "../play/place";
import { FACE_COLUMNS, faceOfRow, type FaceRow } from "./game-face";
import { pathCard, type HomePath } from "./path-card";

export interface HomeAssignment extends Pick<
  StudentAssignment,
  "id" | "classId" | "done" | "goal" | "complete" | "dayOff"
> {
  face: GameFace;
  /** True when it counts today's work, not games. */
  daily: boolean;
  /** The ways that the child may start it; none when the teacher does the seating. */
  seatings: ChildSeating[];
  /** Set for the path. `face` is then that of what comes next. */
  path?: HomePath;
}

export interface HomeTable {
  id: string;
  face: GameFace;
  assignmentId: string | null;
  seating: Seating;
  /** The other children at it. */
  partnerIds: string[];
  /** Classmates have lately been seated or playing there, so it comes before anything else. */
  awaited: boolean;
}

export interface HomeView {
  paused: boolean;
  /** Set while the child has a checkup to take, which comes before their other work. */
  checkup: { begun: boolean } | null;
  assignments: HomeAssignment[];
  /** Unfinished games, the latest first, but last of all those where a bot has the child's seat. */
  tables: HomeTable[];
  garden: GardenView;
  /** Null until the child has picked one. */
  character: string | null;
  /** The teacher has turned sounds off, for the class or with this child's calm mode. */
  silent: boolean;
}

const MOST_TABLES = 12;

async function homeAssignment(
  assignment: StudentAssignment,
  studentId: string,
  now: Date,
): Promise<HomeAssignment> {
  const { id, classId, done, goal, complete, dayOff, game, preset, title, seating, dice, games } = assignment;
  const progress = { id, classId, done, goal, complete, dayOff, daily: games === null };
  if (assignment.minutes !== null)
    return { ...progress, seatings: ["solo"], ...(await pathCard(studentId, id, now)) };
  const allowed: readonly Seating[] = seating ? [seating] : SEATINGS_FOR_DICE[dice];
  const face = faceOf(game, presetOf(preset ?? ""), title);
  const seatings = allowed.filter((each) => each !== "ownDevices");
  return { ...progress, face, seatings };
}

interface OpenTable extends FaceRow, Pick<HomeTable, "id" | "assignmentId" | "seating"> {
  updatedAt: string;
  /** By seat. */
  studentIds: (string | null)[];
  seats: TableState["seats"];
}

interface Row extends Pick<HomeView, "character"> {
  calm: boolean;
  classes: { pausedAt: string | null; sounds: boolean }[];
  tables: OpenTable[];
}

// A child who has moved keeps their own games, but not a seat among the old class.
const findHome = batchedRead<{ id: string; classIds: string[] }, Row>(
  "home",
  { id: "uuid", classIds: "uuid[]" },
  `SELECT json_build_object('character', student.character, 'calm', calm,
    'classes', array(SELECT json_build_object('pausedAt', "pausedAt", 'sounds', sounds) FROM "Class" WHERE id = ANY(wanted."classIds")),
    'tables', array(SELECT row_to_json(unfinished) FROM (
      SELECT t.id, ${FACE_COLUMNS}, t."assignmentId", seating, "updatedAt", state -> 'seats' AS seats,
        array(SELECT "studentId" FROM "Seat" WHERE "tableId" = t.id ORDER BY position) AS "studentIds"
      FROM "Seat" seat JOIN "Table" t ON t.id = seat."tableId"
      WHERE seat."studentId" = student.id AND seat.open
        AND (seating IN ('solo', 'bot') OR t."classId" = ANY(wanted."classIds"))
      ORDER BY "updatedAt" DESC LIMIT ${MOST_TABLES}) unfinished))
  FROM "Student" student WHERE id = wanted.id`,
);

function homeTables(tables: OpenTable[], studentId: string, now: Date): HomeTable[] {
  const isLent = ({ seats, studentIds }: OpenTable): boolean =>
    seats.some(({ bot }, seat) => bot && studentIds[seat] === studentId);
  return tables
    .toSorted((a, b) => Number(isLent(a)) - Number(isLent(b)))
    .map((table) => {
      const partnerIds = table.studentIds.flatMap((id) => (id && id !== studentId ? id : []));
      const played = table.seats.some(({ bot }) => !bot);
      return {
        id: table.id,
        face: faceOfRow(table),
        assignmentId: table.assignmentId,
        seating: table.seating,
        partnerIds,
        awaited: played && partnerIds.length > 0 && now.getTime() - Date.parse(table.updatedAt) < AWAITED_MS,
      };
    });
}

export async function viewHome(actor: Actor, now = new Date()): Promise<HomeView> {
  const student = asStudent(actor);
  const [assignments, garden, due, own] = await Promise.all([
    assignmentsOfStudent(student.id, now),
    viewGarden(student, now),
    checkupDueFor(student.id, now),
    findHome({ id: student.id, classIds: student.classIds }),
  ]);
  if (!own) throw missing("student");
  const { character, calm, classes, tables } = own;
  return {
    paused: classes.some(({ pausedAt }) => pausedSince(timeOf(pausedAt), now)),
    checkup: due && { begun: due.results.some(({ status }) => status === "underWay") },
    assignments: await Promise.all(assignments.map((each) => homeAssignment(each, student.id, now))),
    tables: homeTables(tables, student.id, now),
    garden,
    character,
    silent: calm || classes.some(({ sounds }) => !sounds),
  };
}
