import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import { useTestDatabase } from "../../testing/database";
import { db } from "../db";
import { changeRows, insertRows } from "./many-rows";

useTestDatabase();

it("adds rows with the defaults, and changes only the fields that each row names", async () => {
  const [first, second] = [randomUUID(), randomUUID()];
  const name = `O'Neil "2B" \\ $1`;
  await insertRows(db(), "Class", [
    { id: first, name, code: "ONE", timeZone: "UTC", grade: 1 },
    { id: second, name: "2C", code: "TWO", timeZone: "UTC", grade: 2 },
  ]);
  await changeRows(db(), "Class", [
    { id: first, changes: { grade: null } },
    { id: second, changes: { name: "3C" } },
  ]);
  expect(await db().class.findMany({ orderBy: { code: "asc" } })).toMatchObject([
    { name, grade: null, locale: "en" },
    { name: "3C", grade: 2, locale: "en" },
  ]);
});
