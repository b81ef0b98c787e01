// Makes what a row of the table needs for one try.
import { randomUUID } from "node:crypto";
import type { GardenView } from "@/lib/server/garden/view-garden";
import { HttpUser } from "@/tools/http-user";
import { SimulatedChild } from "@/tools/simulated-child";
import { tokenOf } from "../support/accounts";
import { CHILDREN, MARK, type School } from "./school";

/** Details about a class, student or assignment made for this one try. */
export const onNewClass = (body?: object) => async (school: School) => ({
  params: { classId: (await school.newClass()).id },
  body,
});
export const onNewStudent = (body?: object) => async (school: School) => ({
  params: { studentId: (await school.newStudent(school.room.id)).id },
  body,
});
export const onSharedStudent = (body?: object) => async (school: School) => ({
  params: { studentId: (await school.newSharedStudent()).id },
  body,
});
export const onNewAssignment = (body?: object) => async (school: School) => ({
  params: { assignmentId: (await school.newAssignment(school.room.id)).id },
  body,
});

export const AIM = { kind: "multiply", measure: "right", target: 15, dueOn: "2090-01-01" };
export const NOTE = { text: MARK, day: "2026-01-05" };

export const DAY_OFF = { name: "Snow", from: "2001-01-08", to: "2001-01-09", isTerm: false };

export const onNewRecord = (noun: string, record: object, body?: object) => async (school: School) => {
  const student = await school.newStudent(school.room.id);
  const { id } = await school.users.teacher.call("POST", `/api/students/${student.id}/${noun}s`, record);
  return { params: { [`${noun}Id`]: id }, body };
};

export async function newPair(school: School) {
  const { id: classId } = await school.newClass();
  const pair = [await school.newStudent(classId), await school.newStudent(classId)];
  return { params: { classId }, body: { preset: "classicSevens", tables: [pair.map(({ id }) => id)] } };
}

export const onNewTable = (body: object) => async (school: School) => {
  const { params, body: seating } = await newPair(school);
  const { tableIds } = await school.users.teacher.call<{ tableIds: string[] }>(
    "POST",
    `/api/classes/${params.classId}/tables`,
    seating,
  );
  return { params: { tableId: tableIds[0] }, body };
};

export async function invite({ users }: School) {
  const email = `${randomUUID()}@school.test`;
  const { path } = await users.admin.call<{ path: string }>("POST", "/api/admin/invitations", { email });
  return { email, token: tokenOf(path) };
}

export const auth = (action: string, body: (school: School) => object) => async (school: School) => {
  const sender = new HttpUser(school.server);
  return { sender, params: { "...action": action }, body: { ...body(school), ...(await sender.csrf()) } };
};

const SUNFLOWER = { thing: "sunflower", part: 0, spot: 0 };

/** Each child finishes a game, once, and so has a first present. */
export async function withPresents({ users }: School) {
  for (const user of CHILDREN.map((name) => users[name])) {
    if ((await user.call<GardenView>("GET", "/api/garden")).earnedToday) continue;
    const child = new SimulatedChild(user, 1, 0);
    await child.startGame({ preset: "addingStones" });
    while (child.view!.status === "playing") await child.move();
    await user.call("GET", "/api/garden");
  }
  return { body: SUNFLOWER };
}
