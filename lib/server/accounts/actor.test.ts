import { encode } from "next-auth/jwt";
import { expect, test } from "vitest";
import { db } from "../platform/db";
import { limitRate, RATE_LIMIT } from "../platform/http/rate-limit";
import { signedInRoute } from "../requests/route";
import { useTestDatabase } from "../testing/database";
import { makeTeacher } from "../testing/school";
import type { Actor } from "./actor";
import { SESSION_COOKIE } from "./session-token";

useTestDatabase();

const route = signedInRoute(async ({ actor }) => actor);

const tokenFor = ({ sessionId }: Actor, secret = process.env.AUTH_SECRET!) =>
  encode({ token: { sessionId }, secret, salt: SESSION_COOKIE });

function visit(token: string) {
  const request = new Request("http://classroom.test/", {
    headers: { cookie: `${SESSION_COOKIE}=${token}` },
  });
  return route(request, { params: Promise.resolve({}) });
}

test("a cookie that was accepted before stops working once its sign-in expires", async () => {
  const teacher = await makeTeacher();
  const token = await tokenFor(teacher);
  expect(await (await visit(token)).json()).toEqual(teacher);
  await db().session.update({ where: { id: teacher.sessionId }, data: { expiresAt: new Date(0) } });
  expect((await visit(token)).status).toBe(401);
});

test("a cookie that this server did not make signs nobody in", async () => {
  const teacher = await makeTeacher();
  for (const token of [await tokenFor(teacher, "another secret"), teacher.sessionId, "%", ""]) {
    expect((await visit(token)).status).toBe(401);
  }
});

test("an account past its request rate is told to wait, and another is not", async () => {
  const [busy, other] = [await makeTeacher(), await makeTeacher()];
  const token = await tokenFor(busy);
  for (let sent = 0; sent < RATE_LIMIT.points; sent++) await limitRate(busy.id);
  const refused = await visit(token);
  expect(refused.status).toBe(429);
  expect(await refused.json()).toMatchObject({ code: "tooFast", retryAfterSeconds: expect.any(Number) });
  expect((await visit(await tokenFor(other))).status).toBe(200);
});
