import { randomUUID } from "node:crypto";
import { HttpUser } from "@/tools/http-user";
import { newTeacher, PASSWORD } from "../support/accounts";
import {
  AIM,
  auth,
  DAY_OFF,
  invite,
  newPair,
  NOTE,
  onNewAssignment,
  onNewClass,
  onNewRecord,
  onNewStudent,
  onNewTable,
  onSharedStudent,
  withPresents,
} from "./details";
import { CHILDREN, MARK, USERS, type School, type User } from "./school";

/** What a request differs in from the plain one, which has no body and names the school's class, child and table. */
export interface Details {
  params?: Record<string, string>;
  query?: string;
  body?: object;
  /** Sends it in the user's place. For routes that need no sign-in and would change the user's own. */
  sender?: HttpUser;
}

export interface Row {
  /** The method, and the address as it is under app/. */
  route: string;
  /** These must be served, and all other users refused. */
  allowed: readonly User[];
  /** Called before each try, so that a row that uses something up can make another. */
  details: (school: School) => Details | Promise<Details>;
}

const OWNER = ["teacher"] as const;
const WRITERS = [...OWNER, "coTeacher"] as const;
const READERS = [...WRITERS, "coach"] as const;
const TEACHERS = [...READERS, "anotherTeacher", "otherClassTeacher", "principal", "admin"] as const;
const WRITERS_OF_CHILD = [...WRITERS, "otherClassTeacher"] as const;
const ADMIN = ["admin"] as const;
const LEADERS = ["principal", ...ADMIN] as const;
const CHILD = ["child"] as const;

const allBut = (users: readonly User[]) => USERS.filter((user) => !users.includes(user));

function row(route: string, allowed: readonly User[], details: Details | Row["details"] = {}): Row {
  return { route, allowed, details: typeof details === "function" ? details : () => details };
}

const CLASS_PAGE = "GET /teach/classes/[classId]";
const CLASS = "/api/classes/[classId]";
const STUDENT = "/api/students/[studentId]";
const ASSIGNMENT = "/api/assignments/[assignmentId]";
const TABLE = "/api/tables/[tableId]";
const list = { text: "Pat Doe" };

/** Every page and route. A new one needs a row here, or the guards' first test fails. */
export const ROWS: Row[] = [
  row("GET /", allBut(CHILDREN)),
  row("GET /card", USERS),
  row("GET /sign-in", allBut(TEACHERS)),
  row("GET /welcome", USERS),
  row("GET /reset", USERS),
  row("GET /home", CHILDREN),
  row("GET /progress", CHILDREN),
  row("GET /play/[tableId]", CHILD),
  row("GET /checkup/[resultId]", CHILD),
  row("GET /preview/[tableId]", OWNER, ({ previewId }) => ({ params: { tableId: previewId } })),
  row("GET /teach", TEACHERS),
  row("GET /teach/account", TEACHERS),
  row("GET /teach/admin", ADMIN),
  row("GET /teach/admin/import", ADMIN),
  row("GET /teach/admin/new-year", ADMIN),
  row("GET /teach/admin/record", ADMIN),
  row("GET /teach/school", LEADERS),
  // Links serve nobody: they send everyone on.
  row("GET /go/[code]", []),
  row("GET /go/[code]/[assignmentId]", []),
  row("GET /teach/classes/new", TEACHERS),
  row(CLASS_PAGE, READERS),
  row(`${CLASS_PAGE}/assignments`, READERS),
  row(`${CLASS_PAGE}/assignments/new`, WRITERS, { query: "preset=make5" }),
  row(`${CLASS_PAGE}/assignments/[assignmentId]`, READERS),
  row(`${CLASS_PAGE}/assignments/[assignmentId]/edit`, WRITERS),
  row(`${CLASS_PAGE}/cards`, WRITERS),
  row(`${CLASS_PAGE}/checkups`, READERS),
  row(`${CLASS_PAGE}/export`, READERS),
  row(`${CLASS_PAGE}/games/[tableId]`, READERS),
  row(`${CLASS_PAGE}/import`, READERS),
  row(`${CLASS_PAGE}/live`, READERS),
  row(`${CLASS_PAGE}/print`, READERS),
  row(`${CLASS_PAGE}/print/checkup`, READERS),
  row(`${CLASS_PAGE}/print/substitute`, READERS),
  row(`${CLASS_PAGE}/print/report`, READERS),
  row(`${CLASS_PAGE}/print/scorecard`, READERS, ({ ids }) => ({ query: `rules=${ids.assignmentId}` })),
  row(`${CLASS_PAGE}/print/worksheet`, READERS),
  row(`${CLASS_PAGE}/projector`, READERS),
  row(`${CLASS_PAGE}/prompts`, READERS),
  row(`${CLASS_PAGE}/settings`, READERS),
  row(`${CLASS_PAGE}/skills`, READERS),
  row(`${CLASS_PAGE}/skills/facts`, READERS),
  row(`${CLASS_PAGE}/skills/growth`, READERS),
  row(`${CLASS_PAGE}/skills/mistakes`, READERS),
  row(`${CLASS_PAGE}/students`, READERS),
  row(`${CLASS_PAGE}/students/[studentId]`, READERS),
  row(`${CLASS_PAGE}/students/[studentId]/edit`, WRITERS),
  row(`${CLASS_PAGE}/students/[studentId]/growth`, READERS),
  row(`${CLASS_PAGE}/tables`, READERS),
  row(`${CLASS_PAGE}/week`, READERS),

  row("GET /api/health", USERS),
  row("POST /api/ping", USERS),
  row("GET /api/art/[name]", USERS, { params: { name: "fox" } }),
  row("GET /api/auth/[...action]", USERS, { params: { "...action": "csrf" } }),
  row(
    "POST /api/auth/[...action]",
    USERS,
    auth("callback/password", ({ staff }) => ({ email: staff.anotherTeacher.email, password: PASSWORD })),
  ),
  row(
    "POST /api/auth/[...action]",
    USERS,
    auth("callback/pictures", ({ classmate }) => ({ studentId: classmate.id, pictures: classmate.pictures })),
  ),
  row("POST /api/class-code", USERS, ({ server, room }) => ({
    sender: new HttpUser(server),
    body: { code: room.code },
  })),
  row("DELETE /api/class-code", USERS),
  row("POST /api/links/view", USERS, async (school) => ({ body: { token: (await invite(school)).token } })),
  row("POST /api/links/redeem", USERS, async (school) => ({
    body: { ...(await invite(school)), name: "New", password: PASSWORD },
  })),

  row("GET /api/warnings", TEACHERS),
  row("PATCH /api/account", TEACHERS, { body: { name: "Renamed" } }),
  row("POST /api/account/password", TEACHERS, { body: { current: PASSWORD, password: PASSWORD } }),
  row("GET /api/admin/backup", ADMIN),
  row("POST /api/admin/dates", ADMIN, { body: DAY_OFF }),
  row("DELETE /api/dates/[dateId]", ADMIN, async ({ users }) => ({
    params: { dateId: (await users.admin.call("POST", "/api/admin/dates", DAY_OFF)).id },
  })),
  row("POST /api/admin/import", ADMIN, ({ staff }) => {
    const sheet = `Name,Class,Teacher email\nPat ${randomUUID()},Listed,${staff.anotherTeacher.email}`;
    return { body: { files: [{ name: "school.csv", base64: btoa(sheet) }], addOnly: true, unsure: "new" } };
  }),
  row("POST /api/admin/new-year", ADMIN, async ({ newClass, newStudent, ids: { teacherId } }) => {
    const { id } = await newClass();
    const next = { name: "Next", grade: 2, teacherId, like: id, studentIds: [(await newStudent(id)).id] };
    return { body: { archive: [id], newClasses: [next] } };
  }),
  row("GET /api/school/export", LEADERS),
  row("POST /api/admin/invitations", ADMIN, { body: { email: "invited@school.test" } }),
  row("DELETE /api/admin/invitations/[invitationId]", ADMIN, async (school) => {
    const { email } = await invite(school);
    // Only the page lists invitations.
    const page = await (await school.users.admin.send("GET", "/teach/admin")).text();
    return { params: { invitationId: new RegExp(`([\\w-]{36})\\W+email\\W+${email}`).exec(page)![1] } };
  }),
  row("PATCH /api/admin/teachers/[teacherId]", ADMIN, { body: { isAdmin: false } }),
  row("DELETE /api/admin/teachers/[teacherId]", ADMIN, async (school) => ({
    params: { teacherId: await school.teacherId((await newTeacher(school.server)).email) },
    body: { successorId: school.ids.teacherId },
  })),
  row("POST /api/admin/teachers/[teacherId]/reset-link", ADMIN),

  row("POST /api/classes", TEACHERS, { body: { name: "New", timeZone: "UTC", schoolDays: [1, 2] } }),
  row(
    `PATCH ${CLASS}`,
    WRITERS,
    onNewClass({ name: "Renamed", timeZone: "UTC", locale: "es", sounds: false }),
  ),
  row(`DELETE ${CLASS}`, OWNER, onNewClass({ name: MARK })),
  row(`POST ${CLASS}/archive`, OWNER, onNewClass({ archived: true })),
  row(`POST ${CLASS}/assignments`, WRITERS, { body: { preset: "make5", games: 2, dueOn: "2090-01-01" } }),
  row(`POST ${CLASS}/assignments`, WRITERS, onNewClass({ path: true, minutes: 5, grade: 1, lastStage: 7 })),
  row(`GET ${CLASS}/board`, READERS),
  row(`GET ${CLASS}/board/stream`, READERS),
  row(`GET ${CLASS}/cards`, WRITERS),
  row(`POST ${CLASS}/cards/printed`, WRITERS),
  row(`POST ${CLASS}/checkups`, WRITERS, onNewClass({ kind: "multiply", when: "weekly" })),
  row(`POST ${CLASS}/results`, WRITERS, ({ classmate }) => ({
    body: {
      kind: "multiply",
      day: "2026-01-05",
      form: 2,
      results: [{ studentId: classmate.id, right: 9, seconds: 90 }],
    },
  })),
  row(`POST ${CLASS}/dates`, WRITERS, { body: DAY_OFF }),
  row("DELETE /api/dates/[dateId]", WRITERS, async ({ users, room }) => ({
    params: { dateId: (await users.teacher.call("POST", `/api/classes/${room.id}/dates`, DAY_OFF)).id },
  })),
  row(`POST ${CLASS}/code`, WRITERS, onNewClass()),
  row(`POST ${CLASS}/copy`, WRITERS, { body: { name: "Copy", withStudents: true } }),
  ...["students", "attempts", "facts", "weeks", "checkups", "aims", "canvas", "moodle"].map((kind) =>
    row(`GET ${CLASS}/export/[kind]`, READERS, { params: { kind } }),
  ),
  row(`POST ${CLASS}/import/preview`, WRITERS, { body: { list } }),
  row(`POST ${CLASS}/import`, WRITERS, async (school) => {
    const { id: classId } = await school.newClass();
    const { basis } = await school.users.teacher.call<{ basis: string }>(
      "POST",
      `/api/classes/${classId}/import/preview`,
      { list },
    );
    return { params: { classId }, body: { list, basis } };
  }),
  row(`POST ${CLASS}/pause`, WRITERS, onNewClass({ paused: true })),
  row(`GET ${CLASS}/projector`, READERS),
  row(`GET ${CLASS}/projector/stream`, READERS),
  row(`POST ${CLASS}/students`, WRITERS, { body: { students: [{ givenName: "Lee", familyName: "Fox" }] } }),
  row(`PATCH ${CLASS}/students`, WRITERS, onNewClass({ diceStyle: "both" })),
  row(`GET ${CLASS}/tables`, READERS),
  row(`GET ${CLASS}/tables/stream`, READERS),
  row(`POST ${CLASS}/tables`, WRITERS, newPair),
  row(`POST ${CLASS}/tables/end`, WRITERS, onNewClass()),
  row(`POST ${CLASS}/teachers`, OWNER, (school) =>
    onNewClass({ email: school.staff.anotherTeacher.email, role: "coach" })(school),
  ),
  // The teacher named is the coach, who may leave a class by themselves.
  row(`DELETE ${CLASS}/teachers/[teacherId]`, [...OWNER, "coach"], onNewClass()),

  row(
    `PATCH ${STUDENT}`,
    WRITERS_OF_CHILD,
    onSharedStudent({ givenName: "Renamed", nickname: "Nick", calm: true }),
  ),
  row(`DELETE ${STUDENT}`, WRITERS, onNewStudent({ name: MARK })),
  row(`GET ${STUDENT}/data`, WRITERS_OF_CHILD),
  row(`POST ${STUDENT}/enroll`, WRITERS, (school) =>
    onNewStudent({ code: school.supportGroup.code })(school),
  ),
  ...["merge", "merge/preview"].map((path) =>
    row(`POST ${STUDENT}/${path}`, WRITERS, async (school) =>
      onNewStudent({ otherId: (await school.newStudent(school.room.id)).id })(school),
    ),
  ),
  row(`POST ${STUDENT}/move`, WRITERS, async (school) =>
    onNewStudent({ classId: (await school.newClass()).id })(school),
  ),
  row(
    `PATCH ${STUDENT}/path`,
    WRITERS_OF_CHILD,
    onSharedStudent({ stage: 4, held: true, lastStage: 9, keepPips: true }),
  ),
  row(`POST ${STUDENT}/remove`, WRITERS, (school) =>
    onSharedStudent({ removed: true, classId: school.room.id })(school),
  ),
  row(`POST ${STUDENT}/reset-pictures`, WRITERS_OF_CHILD, onSharedStudent()),
  row(`POST ${STUDENT}/unlock`, WRITERS_OF_CHILD),
  row(`POST ${STUDENT}/void-card`, WRITERS_OF_CHILD, onSharedStudent({ keepPictures: false })),

  row(`PUT ${ASSIGNMENT}`, WRITERS, onNewAssignment({ game: "yacht", rules: {}, questionsPerDay: 10 })),
  row(`DELETE ${ASSIGNMENT}`, WRITERS, onNewAssignment()),
  row(`POST ${ASSIGNMENT}/close`, WRITERS, onNewAssignment({ closed: true })),
  row(`POST ${ASSIGNMENT}/copy`, WRITERS, ({ room }) => ({ body: { classId: room.id } })),

  row(`POST ${STUDENT}/aims`, WRITERS_OF_CHILD, onSharedStudent(AIM)),
  row("PUT /api/aims/[aimId]", WRITERS, onNewRecord("aim", AIM, AIM)),
  row("DELETE /api/aims/[aimId]", WRITERS, onNewRecord("aim", AIM)),
  row(`POST ${STUDENT}/notes`, WRITERS_OF_CHILD, { body: NOTE }),
  row("DELETE /api/notes/[noteId]", WRITERS, onNewRecord("note", NOTE)),
  row("POST /api/checkups/[checkupId]/stop", WRITERS, async (school) => ({
    params: { checkupId: await school.giveCheckup((await school.newClass()).id) },
  })),
  row("POST /api/results", [...CHILD, "classmate"]),
  row("POST /api/results/[resultId]/answers", CHILD, {
    body: { answers: [{ index: 0, value: 3, milliseconds: 900 }] },
  }),
  row("DELETE /api/results/[resultId]", WRITERS, async ({ users }) => ({
    params: { resultId: (await users.classmate.call("POST", "/api/results")).id },
  })),

  row("GET /api/home", CHILDREN),
  row("GET /api/home/stream", CHILDREN),
  row("GET /api/garden", CHILDREN),
  row("PATCH /api/garden", CHILDREN, { body: { character: "fox" } }),
  row("POST /api/garden/things", CHILDREN, withPresents),
  row("POST /api/tables", CHILDREN, { body: { preset: "make5", seating: "solo" } }),
  row("POST /api/tables", [...CHILD, "classmate"], ({ ids }) => ({
    body: { assignmentId: ids.assignmentId },
  })),
  row("POST /api/tables/preview", TEACHERS, { body: { game: "yacht", rules: {} } }),
  row(`GET ${TABLE}`, CHILD),
  row(`GET ${TABLE}/stream`, CHILD),
  row(`POST ${TABLE}/commands`, CHILD, () => ({
    body: { type: "roll", id: randomUUID(), seat: 0, version: 0 },
  })),
  row(`POST ${TABLE}/join`, CHILD, async ({ users, room, newStudent }) => {
    const { id: studentId, pictures } = await newStudent(room.id, "Partner");
    const start = { preset: "make5", partners: [{ studentId, pictures }] };
    const { id } = await users.child.call("POST", "/api/tables", start);
    return { params: { tableId: id }, body: { seat: 1, pictures } };
  }),
  row(`POST ${TABLE}/bot`, WRITERS, onNewTable({ seat: 1 })),
  row(`POST ${TABLE}/end`, WRITERS, onNewTable({})),
];
