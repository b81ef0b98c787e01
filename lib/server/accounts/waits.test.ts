import { scryptSync } from "node:crypto";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { db, pool } from "../platform/db";
import { limitRate, RATE_LIMIT } from "../platform/http/rate-limit";
import { useTestDatabase } from "../testing/database";
import { makeClass, makeStudent, makeTeacher } from "../testing/school";
import { actorOf } from "./actor";
import { cardToken } from "./card-token";
import { CODE_PACE } from "./code-pace";
import { findClass } from "./find-class";
import { issueLink } from "./links";
import { lockedStudents } from "./locks";
import { signIn } from "./sign-in";
import { sweepSignIns } from "./sweep-sign-ins";
import { studentKey, THROTTLE } from "./throttle";

useTestDatabase();

const RIGHT = ["sun", "cat", "boat"];
const WRONG = ["sun", "cat", "fish"];
const HOUR_MS = 3_600_000;

const codeOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "ok",
    (error) => error.code,
  );
const tap = (studentId: string, pictures: string[]) => codeOf(signIn("pictures", { studentId, pictures }));
const enter = (code: string) => codeOf(findClass(code, new Headers()));
const together = <T>(count: number, make: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => make(index)));

async function school() {
  await db().throttle.deleteMany();
  const room = await makeClass(await makeTeacher());
  return { room, child: await makeStudent(room.id, { pictures: RIGHT }) };
}

/** The database's clock cannot be set, so what it has stored moves the other way. */
const setClockBack = (by: string) =>
  pool().query(`UPDATE "Throttle" SET "nextTryAt" = "nextTryAt" + $1::interval`, [by]);

describe.each(["10 minutes", "1 day", "10 years"])("after the clock went back %s", (by) => {
  test("one mistyped code and one wrong picture keep nobody out", async () => {
    const { room, child } = await school();
    expect([await enter("OOPS"), await tap(child.id, WRONG)]).toEqual(["wrongCode", "wrongPictures"]);
    await setClockBack(by);
    expect(await lockedStudents(room.id)).toEqual([]);
    expect([await enter(room.code), await tap(child.id, RIGHT)]).toEqual(["ok", "ok"]);
  });

  test("a lock is over, and the next wrong try starts the next wait", async () => {
    const { room, child } = await school();
    await together(THROTTLE.freeTries, () => tap(child.id, WRONG));
    await setClockBack(by);
    expect(await lockedStudents(room.id)).toEqual([]);
    await expect(signIn("pictures", { studentId: child.id, pictures: WRONG })).rejects.toMatchObject({
      details: { retryAfterSeconds: 2 * THROTTLE.firstWaitSeconds },
    });
    expect(await tap(child.id, RIGHT)).toBe("locked");
  });
});

test("sign-ins and links made a day ahead go on working, for no longer than new ones", async () => {
  const { child } = await school();
  const teacher = await makeTeacher();
  const now = new Date();
  const inHours = (hours: number) => new Date(now.getTime() + hours * HOUR_MS);
  const expire = (id: string, hours: number) =>
    db().session.update({ where: { id }, data: { expiresAt: inHours(hours) } });
  const [fresh, old] = await together(2, () => signIn("pictures", { studentId: child.id, pictures: RIGHT }));
  await Promise.all([
    expire(child.sessionId, 36),
    expire(teacher.sessionId, 192),
    expire(fresh, 3),
    expire(old, -1),
  ]);
  await issueLink({ kind: "reset", teacherId: teacher.id });
  await db().accountLink.updateMany({ data: { expiresAt: inHours(48) } });

  await sweepSignIns(now);

  const expiryOf = async (id: string) => (await db().session.findUnique({ where: { id } }))?.expiresAt;
  expect(await Promise.all([child.sessionId, teacher.sessionId, fresh, old].map(expiryOf))).toEqual([
    inHours(12),
    inHours(168),
    inHours(3),
    undefined,
  ]);
  expect(await db().accountLink.findMany()).toMatchObject([{ expiresAt: inHours(24) }]);
  expect(await actorOf(child.sessionId)).not.toBeNull();
});

test("the limit on requests ends on time when the clock goes back", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  await together(RATE_LIMIT.points, () => limitRate("busy"));
  vi.setSystemTime(Date.now() - 24 * HOUR_MS);
  await expect(limitRate("busy")).rejects.toMatchObject({ details: { retryAfterSeconds: 10 } });
  vi.advanceTimersByTime(10_000);
  expect(await codeOf(limitRate("busy"))).toBe("ok");
});

describe("a school that arrives together", () => {
  test("gets in with 200 right codes among 100 mistyped ones", async () => {
    const { room } = await school();
    const results = await together(300, (n) => enter(n % 3 ? room.code : `OOPS${n}`));
    expect(results).toEqual(results.map((_, n) => (n % 3 ? "ok" : "wrongCode")));
  });

  test("is refused like a guesser while guesses fill the queue, so that a refusal tells nothing", async () => {
    const { room } = await school();
    const { burst, queue } = CODE_PACE;
    await enter("OOPS");
    // Inside a transaction now() stands still, so the queue stays full however slowly this runs.
    const client = await pool().connect();
    const query = vi.spyOn(pool(), "query").mockImplementation(client.query.bind(client));
    const borrowed = Object.assign(Object.create(client), { query: client.query.bind(client), release() {} });
    const connect = vi.spyOn(pool(), "connect").mockResolvedValue(borrowed);
    await client.query(
      `BEGIN; UPDATE "Throttle" SET "nextTryAt" = now() + interval '${burst + queue + 0.5} seconds'`,
    );
    const results = [await enter(room.code), await enter("GUESS")];
    for (const spy of [query, connect]) spy.mockRestore();
    await client.query("ROLLBACK").finally(() => client.release());
    expect(results).toEqual(["tooFast", "tooFast"]);
  });

  test("gets in with 200 right pictures and 200 cards, also when ten are the same child's", async () => {
    const { room } = await school();
    await together(19, () => makeStudent(room.id, { pictures: RIGHT }));
    const children = await db().student.findMany({ where: { classId: room.id } });
    const results = await together(400, (n) =>
      n < 200
        ? tap(children[n % 20].id, RIGHT)
        : codeOf(signIn("card", { token: cardToken(children[n % 20]) })),
    );
    expect(new Set(results)).toEqual(new Set(["ok"]));
    expect(await db().throttle.count({ where: { key: { startsWith: studentKey("") } } })).toBe(0);
  });

  test("gets in with 100 right passwords, ten for each account", async () => {
    const password = "long enough!";
    // A hash names its own cost, and a low one keeps this test short.
    const key = scryptSync(password, "salt", 32, { N: 16, r: 8, p: 1 }).toString("base64url");
    const passwordHash = `scrypt$16$8$1$salt$${key}`;
    await together(10, (n) => makeTeacher({ email: `${n}@school.example`, passwordHash }));
    const results = await together(100, (n) =>
      codeOf(signIn("password", { email: `${n % 10}@school.example`, password })),
    );
    expect(new Set(results)).toEqual(new Set(["ok"]));
  });
});
