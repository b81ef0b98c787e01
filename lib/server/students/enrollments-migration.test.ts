import { expect, test } from "vitest";
import { migrate, readMigrations } from "../platform/database/migrations";
import { withClient } from "../platform/database/with-client";
import { createTestDatabase } from "../testing/create-database";

const id = (number) => `'00000000-0000-4000-8000-00000000000${number}'`;

test("each child's class, dates, absences and earlier classes become enrollments", async () => {
  const all = readMigrations(".");
  const database = await createTestDatabase(
    all.slice(
      0,
      all.findIndex(({ name }) => name.endsWith("_enrollments_and_school")),
    ),
  );
  const rows = await withClient(database.url, async (client) => {
    await client.query(
      `
      INSERT INTO "Class" (id, name, code, "timeZone") VALUES (${id(1)}, 'Old', 'A', 'UTC'), (${id(2)}, 'New', 'B', 'UTC');
      INSERT INTO "Student" (id, "classId", "givenName", "createdAt", "movedAt", "removedAt", "formerClassIds", absences, "nameNumber") VALUES
        (${id(3)}, ${id(2)}, 'Moved', '2026-01-05Z', '2026-02-02Z', NULL, ARRAY[${id(1)}, ${id(9)}]::uuid[], '[]', 2),
        (${id(4)}, ${id(1)}, 'Removed', '2026-01-06Z', NULL, '2026-03-02Z', '{}', '[{"from": "a", "to": "b"}]', NULL)`.replaceAll(
        "Z'",
        " 00:00Z'",
      ),
    );
    await migrate(client, all);
    const text = `
      SELECT "givenName", name, "joinedAt", "leftAt", removed, jsonb_array_length(absences), "nameNumber"
      FROM "Enrollment" e JOIN "Student" s ON s.id = "studentId" JOIN "Class" c ON c.id = e."classId" ORDER BY 1, 3`;
    return (await client.query({ text, rowMode: "array" })).rows;
  });
  await database.close();
  expect(rows).toEqual([
    ["Moved", "Old", new Date("2026-01-05"), new Date("2026-02-02"), false, 0, null],
    ["Moved", "New", new Date("2026-02-02"), null, false, 0, 2],
    ["Removed", "Old", new Date("2026-01-06"), new Date("2026-03-02"), true, 1, null],
  ]);
});
