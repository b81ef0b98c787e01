import { expect, test } from "vitest";
import { db } from "./db";
import { databaseAnswers } from "./health";
import { useTestDatabase } from "../testing/database";

useTestDatabase();

test("a new database answers and is empty", async () => {
  expect(await databaseAnswers()).toBe(true);
  expect(await db().teacher.count()).toBe(0);
});
