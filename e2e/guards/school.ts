import { randomUUID } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import type { CommandReply, TableView } from "@/lib/engine/wire";
import { HttpUser } from "@/tools/http-user";
import { adminOf, newTeacher } from "../support/accounts";
import type { TestClass, TestStudent } from "../support/classes";
import type { Server } from "../support/server";

export const USERS = [
  "nobody",
  "child",
  "classmate",
  "childOfAnotherClass",
  "removedChild",
  "teacher",
  "coTeacher",
  "coach",
  "anotherTeacher",
  "otherClassTeacher",
  "principal",
  "removedTeacher",
  "admin",
] as const;

export const CHILDREN = ["child", "classmate", "childOfAnotherClass"] as const;

export type User = (typeof USERS)[number];

/** In the names of the class, the child and the assignment, so that a leak of any of them can be seen. */
export const MARK = "Zq7private";
/** A teacher's note on the child. */
export const NOTE_MARK = "Zq7noted";

async function answerWrongly(child: HttpUser, tableId: string) {
  const send = (command: object) =>
    child.call<CommandReply>("POST", `/api/tables/${tableId}/commands`, {
      id: randomUUID(),
      seat: 0,
      ...command,
    });
  const start = await child.call<TableView>("GET", `/api/tables/${tableId}`);
  const rolled = await send({ type: "roll", version: start.version });
  const { view } = await send({ type: "pick", category: "choice", version: rolled.view.version });
  const entry = { type: "number", typed: "99" };
  const { outcome } = await send({ type: "answer", prompt: view.prompt!.number, step: 0, entry });
  expect(outcome.type).toBe("wrong");
}

/** One class, with a child who is in the middle of a game after a wrong answer, and someone signed in as each kind of user. */
export async function makeSchool(server: Server) {
  const admin = await adminOf(server);
  const staff = {
    teacher: await newTeacher(server),
    coTeacher: await newTeacher(server),
    coach: await newTeacher(server),
    anotherTeacher: await newTeacher(server),
    otherClassTeacher: await newTeacher(server),
    principal: await newTeacher(server),
    removedTeacher: await newTeacher(server),
  };
  const teacher = staff.teacher.user;

  const teacherId = async (email: string) => {
    const teachers = await rowsOf("Teacher");
    return teachers.find((row) => row.email === email)!.id;
  };

  async function backup() {
    const file = await (await admin.send("GET", "/api/admin/backup")).arrayBuffer();
    const [header, ...batches] = gunzipSync(file)
      .toString()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    return {
      columns: header.columns as Record<string, string[]>,
      batches: batches as { table?: string; rows?: string[][] }[],
    };
  }

  async function rowsOf(table: string) {
    const { columns, batches } = await backup();
    const rows = batches.flatMap((batch) => (batch.table === table ? batch.rows! : []));
    return rows.map((row) => Object.fromEntries(columns[table].map((column, at) => [column, row[at]])));
  }

  /** Every row that a backup holds, but for the record of downloads, to which each backup adds. */
  async function stored() {
    return (await backup()).batches
      .flatMap(({ table, rows = [] }) => rows.map((row) => `${table} ${row}`))
      .filter((row) => !/^LogEntry .*,(backedUp|exported),/.test(row))
      .sort();
  }

  const share = (classId: string, { email }: { email: string }, role: string) =>
    teacher.call("POST", `/api/classes/${classId}/teachers`, { email, role });

  async function newClass() {
    const room = await teacher.call<TestClass>("POST", "/api/classes", { name: MARK, timeZone: "UTC" });
    await share(room.id, staff.coTeacher, "teacher");
    await share(room.id, staff.coach, "coach");
    return room;
  }

  async function newStudent(classId: string, givenName = MARK, by = teacher) {
    const body = { students: [{ givenName }] };
    return (await by.call<{ students: TestStudent[] }>("POST", `/api/classes/${classId}/students`, body))
      .students[0];
  }

  const newAssignment = (classId: string) =>
    teacher.call("POST", `/api/classes/${classId}/assignments`, { preset: "yacht", title: MARK });
  const giveCheckup = async (classId: string) =>
    (
      await teacher.call<{ ids: string[] }>("POST", `/api/classes/${classId}/checkups`, {
        kind: "addWithin10",
      })
    ).ids[0];
  const signIn = ({ id, pictures }: TestStudent) =>
    new HttpUser(server).signIn("pictures", { studentId: id, pictures });

  const room = await newClass();
  const otherRoom = await staff.anotherTeacher.user.call("POST", "/api/classes", {
    name: "Other",
    timeZone: "UTC",
  });
  const supportGroup = await staff.otherClassTeacher.user.call<TestClass>("POST", "/api/classes", {
    name: "Support",
    timeZone: "UTC",
  });

  /** In the class, and in the support group of a teacher who has no place in the class. */
  async function newSharedStudent() {
    const student = await newStudent(room.id);
    await teacher.call("POST", `/api/students/${student.id}/enroll`, { code: supportGroup.code });
    return student;
  }

  const [child, classmate, leaver] = [
    await newSharedStudent(),
    await newStudent(room.id, "Mate"),
    await newStudent(room.id, "Gone"),
  ];
  const users: Record<User, HttpUser> = {
    nobody: new HttpUser(server),
    child: await signIn(child),
    classmate: await signIn(classmate),
    childOfAnotherClass: await signIn(await newStudent(otherRoom.id, "Far", staff.anotherTeacher.user)),
    removedChild: await signIn(leaver),
    teacher,
    coTeacher: staff.coTeacher.user,
    coach: staff.coach.user,
    anotherTeacher: staff.anotherTeacher.user,
    otherClassTeacher: staff.otherClassTeacher.user,
    principal: staff.principal.user,
    removedTeacher: staff.removedTeacher.user,
    admin,
  };

  await admin.call("PATCH", `/api/admin/teachers/${await teacherId(staff.principal.email)}`, {
    seesSchool: true,
  });
  await share(room.id, staff.removedTeacher, "teacher");
  await admin.call("DELETE", `/api/admin/teachers/${await teacherId(staff.removedTeacher.email)}`, {});
  await teacher.call("POST", `/api/students/${leaver.id}/remove`, { removed: true });
  const assignment = await newAssignment(room.id);
  const table = await users.child.call("POST", "/api/tables", { assignmentId: assignment.id });
  await answerWrongly(users.child, table.id);
  const preview = await teacher.call("POST", "/api/tables/preview", { game: "sevens" });

  await giveCheckup(room.id);
  const result = await users.child.call("POST", "/api/results");
  await teacher.call("POST", `/api/students/${child.id}/notes`, { text: NOTE_MARK });

  const ids = {
    code: room.code,
    resultId: result.id,
    classId: room.id,
    studentId: child.id,
    assignmentId: assignment.id,
    tableId: table.id,
    teacherId: await teacherId(staff.coach.email),
  };
  const makers = { newClass, newStudent, newSharedStudent, newAssignment, giveCheckup, teacherId };
  return {
    server,
    users,
    staff,
    ids,
    room,
    supportGroup,
    child,
    classmate,
    previewId: preview.id,
    stored,
    ...makers,
  };
}

export type School = Awaited<ReturnType<typeof makeSchool>>;
