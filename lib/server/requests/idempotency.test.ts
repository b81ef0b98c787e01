import { randomUUID } from "node:crypto";
import { encode } from "next-auth/jwt";
import { beforeAll, expect, test } from "vitest";
import type { Actor, TeacherActor } from "../accounts/actor";
import { SESSION_COOKIE } from "../accounts/session-token";
import { allTables, quoted } from "../backup/tables";
import { db, pool } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "../testing/school";
import { forgetOldKeys } from "./idempotency";

useTestDatabase();

let teacher: TeacherActor;
let child: Actor;
let params: Record<string, string>;

beforeAll(async () => {
  teacher = await makeTeacher({ isAdmin: true });
  const classId = (await makeClass(teacher)).id;
  child = await makeStudent(classId);
  const assignmentId = (await makeAssignment(classId)).id;
  const studentId = (await makeStudent(classId)).id;
  params = { classId, assignmentId, studentId, teacherId: (await makeTeacher()).id };
});

async function post(route: string, body: object, key?: string, actor: Actor = teacher) {
  const { POST } = await import(/* @vite-ignore */ `${process.cwd()}/app/api/${route}/route.ts`);
  const token = { sessionId: actor.sessionId };
  const cookie = await encode({ token, secret: process.env.AUTH_SECRET!, salt: SESSION_COOKIE });
  const headers = new Headers({ cookie: `${SESSION_COOKIE}=${cookie}` });
  if (key !== undefined) headers.set("idempotency-key", key);
  const path = route.replace(/\[(\w+)\]/g, (_, name) => params[name]);
  const init = { method: "POST", headers, body: JSON.stringify(body) };
  const response = await POST(new Request(`http://classroom.test/api/${path}`, init), { params });
  return { status: response.status, body: await response.json() };
}

async function everythingStored() {
  const stored = [];
  for (const { name } of await allTables(pool()))
    stored.push((await pool().query(`SELECT t::text FROM ${quoted(name)} t ORDER BY 1`)).rows);
  return JSON.stringify(stored);
}

const CLASS = "classes/[classId]";
const ASSIGN = `${CLASS}/assignments`;
const newChild = async () => (await makeStudent(params.classId)).id;

const CREATES: Record<string, () => object | Promise<object>> = {
  classes: () => ({ name: "New", timeZone: "UTC" }),
  [ASSIGN]: () => ({ preset: "make5" }),
  [`${CLASS}/code`]: () => ({}),
  [`${CLASS}/copy`]: () => ({ name: "Copy", withStudents: true }),
  [`${CLASS}/import`]: async () => {
    const list = { text: "Pat Doe" };
    return { list, basis: (await post(`${CLASS}/import/preview`, { list })).body.basis };
  },
  [`${CLASS}/students`]: () => ({ students: [{ givenName: "Lee" }] }),
  [`${CLASS}/tables`]: async () => ({ preset: "make5", tables: [[await newChild(), await newChild()]] }),
  "assignments/[assignmentId]/copy": () => ({ classId: params.classId }),
  "admin/invitations": () => ({ email: "new@school.example" }),
  "admin/teachers/[teacherId]/reset-link": () => ({}),
  "students/[studentId]/reset-pictures": () => ({}),
  "students/[studentId]/void-card": () => ({}),
  "tables/preview": () => ({ game: "yacht" }),
  tables: () => ({ preset: "make5", seating: "solo" }),
};

test.each(Object.keys(CREATES))("POST /api/%s acts once for one key", async (route) => {
  const [body, key] = [await CREATES[route](), randomUUID()];
  const send = () => post(route, body, key, route === "tables" ? child : teacher);
  const [first, second] = await Promise.all([send(), send()]);
  expect(first.status).toBe(200);
  expect(second).toEqual(first);
  const before = await everythingStored();
  expect(await send()).toEqual(first);
  expect(await everythingStored()).toBe(before);
});

test("ten identical requests at once make one assignment, and deliberate ones stay apart", async () => {
  const assign = (key?: string) => post(ASSIGN, { preset: "make5", title: "Counted" }, key);
  const count = () => db().assignment.count({ where: { title: "Counted" } });
  await Promise.all(Array.from({ length: 10 }, () => assign("one")));
  expect(await count()).toBe(1);
  await Promise.all([assign("two"), assign(), assign()]);
  expect(await count()).toBe(4);
});

test("a key is its caller's own", async () => {
  const body = { name: "Mine", timeZone: "UTC" };
  const mine = await post("classes", body, "same");
  const theirs = await post("classes", body, "same", await makeTeacher());
  expect(theirs.status).toBe(200);
  expect(theirs.body.id).not.toBe(mine.body.id);
});

test("a key is refused with another body or address, or if it is no key", async () => {
  await post(ASSIGN, { preset: "make5" }, "used");
  await post("students/[studentId]/unlock", {}, "bodiless");
  const before = await everythingStored();
  const reused = { status: 422, body: { code: "keyReused" } };
  expect(await post(ASSIGN, { preset: "make5", games: 2 }, "used")).toMatchObject(reused);
  expect(await post(`${CLASS}/code`, {}, "bodiless")).toMatchObject(reused);
  for (const key of ["", "k".repeat(256)])
    expect((await post(ASSIGN, { preset: "make5" }, key)).status).toBe(400);
  expect(await everythingStored()).toBe(before);
});

test("a refused request leaves its key unused", async () => {
  expect((await post(ASSIGN, { preset: "make5", studentIds: [randomUUID()] }, "again")).status).toBe(400);
  expect((await post(ASSIGN, { preset: "make5" }, "again")).status).toBe(200);
});

test("a request that the server stopped in is not done again, and its key is forgotten after a day", async () => {
  await db().keyedRequest.deleteMany();
  const assign = () => post(ASSIGN, { preset: "make5" }, "cut short");
  await assign();
  await db().keyedRequest.updateMany({ data: { reply: null, createdAt: new Date(Date.now() - 3_600_000) } });
  await forgetOldKeys();
  expect(await assign()).toMatchObject({ status: 409, body: { code: "outcomeUnknown" } });
  await forgetOldKeys(new Date(Date.now() + 86_400_000));
  expect((await assign()).status).toBe(200);
});

test("neither the key nor a link in the reply is stored readably", async () => {
  const key = randomUUID();
  const { body } = await post("admin/invitations", { email: "secret@school.example" }, key);
  const { reply } = await db().keyedRequest.findFirstOrThrow({ orderBy: { createdAt: "desc" } });
  const stored = (await everythingStored()) + reply!.split(".").map((part) => Buffer.from(part, "base64url"));
  expect(stored).not.toContain(key);
  expect(stored).not.toContain(body.path.split("#")[1]);
});
