import { afterEach, expect, test } from "vitest";
import { addDays } from "@/lib/calendar/days";
import { assignmentProgress } from "../assignments/assignment-progress";
import { today } from "../classes/days";
import { currentPath } from "../path/current-path";
import { readPath } from "../path/read-path";
import { db } from "../platform/db";
import { useTestDatabase } from "../testing/database";
import { makePathClass } from "../testing/path-class";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "../testing/school";
import { addDate, dateSchema, deleteDate } from "./change-dates";

useTestDatabase();
afterEach(() => db().schoolDate.deleteMany());

test("the school's days off count for every class, and a snow day entered afterwards for one", async () => {
  const admin = await makeTeacher({ isAdmin: true });
  const rooms = [await makeClass(admin), await makeClass(admin)];
  const createdAt = new Date(Date.now() - 6 * 86_400_000);
  for (const { id } of rooms) {
    await makeStudent(id, { createdAt });
    await makeAssignment(id, { questionsPerDay: 5, createdAt });
  }
  const daysAsked = () =>
    Promise.all(rooms.map(async ({ id }) => (await assignmentProgress(id))[0].students[0].days.asked));
  const ago = (days) => addDays(today(rooms[0].timeZone), -days);
  expect(await daysAsked()).toEqual([5, 5]);
  await addDate(admin, null, dateSchema.parse({ from: ago(4), to: ago(3) }));
  const snow = await addDate(admin, rooms[0].id, dateSchema.parse({ from: ago(1) }));
  expect(await daysAsked()).toEqual([2, 3]);
  await deleteDate(admin, snow.id);
  expect(await daysAsked()).toEqual([3, 3]);
});

test("the path is not asked for on a day off", async () => {
  const { teacher, classId, on, card } = await makePathClass();
  const { timeZone } = await db().class.findUniqueOrThrow({ where: { id: classId } });
  await addDate(teacher, classId, dateSchema.parse({ from: addDays(today(timeZone), 1) }));
  expect([(await card(on(1))).dayOff, (await card(on(2))).dayOff]).toEqual([true, false]);
});

test("a child is placed again after the summer, but not after a holiday", async () => {
  const { child, on, play } = await makePathClass();
  await play(on(0));
  await db().pathPlace.upsert({
    where: { studentId: child.id },
    create: { studentId: child.id, stage: 1, reason: "placed", since: on(0) },
    update: { stage: 1, reason: "placed", since: on(0) },
  });
  expect((await currentPath(child.id, on(20))).place.stage).toBe(1);
  expect((await readPath(child.id, on(80))).place.stage).toBe(1);
  expect((await currentPath(child.id, on(80))).place.stage).toBeNull();
});
