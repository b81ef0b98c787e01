import type { Browser, BrowserContextOptions, Page } from "@playwright/test";
import { inSchoolHours } from "@/lib/server/testing/school-hours";
import type { HttpUser } from "@/tools/http-user";
import { newDevice, newTeacher, signInChild } from "./accounts";
import type { TestStudent } from "./classes";
import { Player, type PlayerOptions } from "./play";
import { test as base, type Server } from "./server";

export const ONE_ROUND = { preset: "classicSevens", rules: { rounds: 1 } };

// One teacher runs all of a server's classes, because a new account costs two slow password hashes.
const teachers = new WeakMap<Server, HttpUser>();

/** A class of made-up children, run by a teacher who needs no browser. */
export async function openClass(server: Server, browser: Browser, devices: Page[], fields: object) {
  if (!teachers.has(server)) teachers.set(server, (await newTeacher(server)).user);
  const teacher = teachers.get(server)!;
  const { id } = await teacher.call("POST", "/api/classes", {
    name: "Room 4",
    ...inSchoolHours(),
    ...fields,
  });
  const path = `/api/classes/${id}`;
  const { students } = await teacher.call<{ students: TestStudent[] }>("POST", `${path}/students`, {
    students: ["Ana", "Ben", "Cleo"].map((givenName) => ({ givenName, familyName: "Sample" })),
  });
  const [ana, ben, cleo] = ["Ana", "Ben", "Cleo"].map((name) =>
    students.find(({ givenName }) => givenName === name)!,
  );

  return {
    teacher,
    path,
    ana,
    ben,
    cleo,
    assign: async (assignment: object) => (await teacher.call("POST", `${path}/assignments`, assignment)).id,
    async seat(children: TestStudent[], assignmentId: string, seating = "ownDevices") {
      const body = { tables: [children.map((child) => child.id)], assignmentId, seating };
      return (await teacher.call<{ tableIds: string[] }>("POST", `${path}/tables`, body)).tableIds[0];
    },
    /** The child on a device of their own, at the home page. */
    async signIn(child: TestStudent, options: PlayerOptions = {}, device: BrowserContextOptions = {}) {
      const page = await newDevice(browser, server, { viewport: { width: 1366, height: 650 }, ...device });
      devices.push(page);
      await signInChild(page, server, child);
      await page.goto("/home");
      return new Player(page, options);
    },
  };
}

export type Room = Awaited<ReturnType<typeof openClass>>;

export const test = base.extend<{ openRoom: (fields?: object) => Promise<Room>; room: Room }>({
  openRoom: async ({ server, browser }, provide) => {
    const devices: Page[] = [];
    await provide((fields = {}) => openClass(server, browser, devices, fields));
    await Promise.all(devices.map((page) => page.context().close()));
  },
  room: async ({ openRoom }, provide) => provide(await openRoom()),
});

/** A daily goal that no test reaches. With it, the home page counts a child's stored answers for `storedQuestions`. */
export const COUNTED = { questionsPerDay: 200 };

export async function storedQuestions({ page }: Player): Promise<number> {
  return page.evaluate(async () => (await (await fetch("/api/home")).json()).assignments[0].done);
}

export { expect } from "./server";
