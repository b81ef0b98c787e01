import { expect, type Page } from "@playwright/test";
import { inSchoolHours } from "@/lib/server/testing/school-hours";

export interface TestClass {
  id: string;
  name: string;
  code: string;
}

export interface TestStudent {
  id: string;
  givenName: string;
  familyName: string;
  pictures: string[];
}

/** Calls a route as whoever is signed in on the page. Sent from the page, so that made-up host names work too. */
export async function call<T = { id: string }>(
  page: Page,
  url: string,
  body: object = {},
  method = "POST",
): Promise<T> {
  if (page.url() === "about:blank") await page.goto("/api/health");
  const reply = await page.evaluate(
    async ({ url, ...init }) => {
      const response = await fetch(url, { ...init, headers: { "content-type": "application/json" } });
      return { status: response.status, text: await response.text() };
    },
    { url, method, body: JSON.stringify(body) },
  );
  expect(reply.status, `${method} ${url}: ${reply.text}`).toBe(200);
  return JSON.parse(reply.text) as T;
}

export function makeClass(teacher: Page, fields: object = {}): Promise<TestClass> {
  return call(teacher, "/api/classes", { name: "Room 4", ...inSchoolHours(), ...fields });
}

/** Names are "First Last". */
export async function makeStudents(teacher: Page, classId: string, names: string[]): Promise<TestStudent[]> {
  const students = names.map((name) => {
    const [givenName, ...rest] = name.split(" ");
    return { givenName, familyName: rest.join(" ") };
  });
  const reply = await call<{ students: TestStudent[] }>(teacher, `/api/classes/${classId}/students`, {
    students,
  });
  return reply.students;
}

/** One game for the whole class, unless `fields` say otherwise: `{ preset: "make5", rules: { … }, games: 2 }`. */
export function makeAssignment(
  teacher: Page,
  classId: string,
  fields: object = { preset: "classicSevens" },
): Promise<{ id: string }> {
  return call(teacher, `/api/classes/${classId}/assignments`, fields);
}
