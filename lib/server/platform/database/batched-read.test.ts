import { randomUUID } from "node:crypto";
import pg from "pg";
import { afterEach, expect, test, vi } from "vitest";
import { actorOf } from "../../accounts/actor";
import { db, pool } from "../db";
import { batchedRead } from "./batched-read";
import { readTableAccess } from "../../play/read-table";
import { startTable } from "../../play/start-table";
import { useTestDatabase } from "../../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../../testing/school";

useTestDatabase();
afterEach(() => vi.restoreAllMocks());

test("look-ups made together share statements, and each gets its own value", async () => {
  const echo = batchedRead("echo", { text: "text" }, "SELECT wanted.text WHERE wanted.text <> 'none'");
  const texts = ["none", `'"\\{},`, "twice", "twice", ...Array.from({ length: 116 }, (_, n) => `${116 - n}`)];
  await pool().query("SELECT 1");
  const query = vi.spyOn(pg.Client.prototype, "query");
  expect(await Promise.all(texts.map((text) => echo({ text })))).toEqual([null, ...texts.slice(1)]);
  expect(query).toHaveBeenCalledTimes(3);
});

test("nothing is remembered from one look-up to the next", async () => {
  const { sessionId } = await makeTeacher();
  expect(await actorOf(sessionId)).not.toBeNull();
  await db().session.delete({ where: { id: sessionId } });
  expect(await actorOf(sessionId)).toBeNull();
});

test("children who move at once each get their own table, whoever beside them is refused", async () => {
  const room = await makeClass(await makeTeacher());
  const [ada, max] = [await makeStudent(room.id), await makeStudent(room.id)];
  const [adas, maxs] = await Promise.all([ada, max].map((child) => startTable(child, { preset: "make5" })));
  const visits = await Promise.allSettled([
    readTableAccess(randomUUID(), adas.id, null),
    readTableAccess(max.sessionId, maxs.id, null),
    readTableAccess(ada.sessionId, "not an id", null),
    readTableAccess(ada.sessionId, randomUUID(), null),
    readTableAccess(ada.sessionId, adas.id, null),
  ]);
  expect(visits).toMatchObject([
    { reason: { code: "signedOut" } },
    { value: { actor: { id: max.id }, table: { id: maxs.id } } },
    { reason: { code: "notFound" } },
    { reason: { code: "notFound" } },
    { value: { actor: { id: ada.id }, table: { id: adas.id } } },
  ]);
});
