import { SEATINGS_FOR_DICE } from "@/lib/engine/ways-to-play";
import type { ChildSeating, Seating } from "@/lib/engine/wire";
import { presetOf } from "@/lib/games";
import { faceOf, type GameFace } from "@/lib/games/game-face";
import { asStudent, type Actor, type StudentActor } from "../accounts/actor";
import { assignmentsOfStudent, type StudentAssignment } from "../assignments/assignments-of-student";
import { checkupDueFor } from "../checkups/due-checkup";
import { pausedSince } from "../classes/pause";
import { viewGarden, type GardenView } from "../garden/view-garden";
import { db } from "../platform/db";
import { stateOf } from "../platform/json-columns";
import { AWAITED_MS } from "../play/place";
import { FACE_COLUMNS, faceOfRow } from "./game-face";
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

async function openTables({ id, classIds }: StudentActor, now: Date): Promise<HomeTable[]> {
  const tables = await db().table.findMany({
    where: {
      seats: { some: { studentId: id, open: true } },
      // A child who has moved keeps their own games, but not a seat among the old class.
      OR: [{ classId: { in: classIds } }, { seating: { in: ["solo", "bot"] } }],
    },
    select: {
      id: true,
      ...FACE_COLUMNS,
      seating: true,
      updatedAt: true,
      state: true,
      assignmentId: true,
      seats: { select: { studentId: true }, orderBy: { position: "asc" } },
    },
    orderBy: { updatedAt: "desc" },
    take: MOST_TABLES,
  });
  const isLent = (table: (typeof tables)[number]): boolean =>
    stateOf(table).seats.some(({ bot }, seat) => bot && table.seats[seat]?.studentId === id);
  return tables
    .toSorted((a, b) => Number(isLent(a)) - Number(isLent(b)))
    .map((table) => {
      const partnerIds = table.seats.flatMap(({ studentId }) =>
        studentId && studentId !== id ? studentId : [],
      );
      const played = stateOf(table).seats.some(({ bot }) => !bot);
      return {
        id: table.id,
        face: faceOfRow(table),
        assignmentId: table.assignmentId,
        seating: table.seating,
        partnerIds,
        awaited: played && partnerIds.length > 0 && now.getTime() - table.updatedAt.getTime() < AWAITED_MS,
      };
    });
}

export async function viewHome(actor: Actor, now = new Date()): Promise<HomeView> {
  const student = asStudent(actor);
  const [assignments, tables, garden, due, { character, calm }, classes] = await Promise.all([
    assignmentsOfStudent(student.id, now),
    openTables(student, now),
    viewGarden(student, now),
    checkupDueFor(student.id, now),
    db().student.findUniqueOrThrow({
      where: { id: student.id },
      select: { character: true, calm: true },
    }),
    db().class.findMany({
      where: { id: { in: student.classIds } },
      select: { pausedAt: true, sounds: true },
    }),
  ]);
  return {
    paused: classes.some(({ pausedAt }) => pausedSince(pausedAt, now)),
    checkup: due && { begun: due.results.some(({ status }) => status === "underWay") },
    assignments: await Promise.all(assignments.map((each) => homeAssignment(each, student.id, now))),
    tables,
    garden,
    character,
    silent: calm || classes.some(({ sounds }) => !sounds),
  };
}
