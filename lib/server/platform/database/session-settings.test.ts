import { afterEach, describe, expect, test, vi } from "vitest";
import { db, disconnect, pool } from "../db";
import { useTestDatabase } from "../../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher } from "../../testing/school";
import { withClient } from "./with-client";

useTestDatabase();
afterEach(() => vi.unstubAllEnvs());

const MOMENT = new Date("2026-03-02T23:58:00.123Z");
const DAY = new Date("2026-03-02");

async function expectTimesToHold() {
  const { id: classId } = await makeClass(await makeTeacher());
  const { id } = await makeAssignment(classId, { closedAt: MOMENT, dueOn: DAY });
  const stored = `SELECT "closedAt", "closedAt"::text AS time, "dueOn"::text AS day FROM "Assignment" WHERE id = $1`;
  const rows = [{ closedAt: MOMENT, time: "2026-03-02 23:58:00.123+00", day: "2026-03-02" }];
  expect((await pool().query(stored, [id])).rows).toEqual(rows);

  await pool().query(`UPDATE "Assignment" SET "createdAt" = $1 WHERE id = $2`, [MOMENT, id]);
  expect(await db().assignment.findFirst({ where: { id, createdAt: MOMENT } })).toMatchObject({
    createdAt: MOMENT,
    closedAt: MOMENT,
    dueOn: DAY,
  });

  const { sessionId } = await makeStudent(classId);
  await db().session.update({
    where: { id: sessionId },
    data: { expiresAt: new Date(Date.now() + 1_800_000) },
  });
  const lasts = `SELECT FROM "Session" WHERE id = $1 AND "expiresAt" BETWEEN now() AND now() + interval '1 hour'`;
  expect((await pool().query(lasts, [sessionId])).rowCount).toBe(1);

  await disconnect();
  expect((await withClient(process.env.DATABASE_URL, (client) => client.query(stored, [id]))).rows).toEqual(
    rows,
  );
}

describe.each(["Pacific/Auckland", "America/Los_Angeles"])(
  "times are stored and read as they are with %s",
  (zone) => {
    test("as this computer's zone", async () => {
      vi.stubEnv("TZ", zone);
      await expectTimesToHold();
    });

    // The embedded database has no settings but Pipsum's own.
    describe.runIf(process.env.TEST_DATABASE_URL)("and German dates", () => {
      test("in the URL's options, whose other settings stay", async () => {
        const url = new URL(process.env.DATABASE_URL);
        url.searchParams.set("options", `-c TimeZone=${zone} -c DateStyle=German -c work_mem=5MB`);
        await disconnect();
        vi.stubEnv("DATABASE_URL", url.href);
        expect((await pool().query("SHOW work_mem")).rows).toEqual([{ work_mem: "5MB" }]);
        await expectTimesToHold();
      });

      test.each(["DATABASE", "ROLE CURRENT_USER IN DATABASE"])("set by ALTER %s", async (owner) => {
        const alter = `ALTER ${owner} ${new URL(process.env.DATABASE_URL).pathname.slice(1)}`;
        await pool().query(`${alter} SET TimeZone = '${zone}'; ${alter} SET DateStyle = German`);
        await disconnect();
        await expectTimesToHold();
        await pool().query(`${alter} RESET ALL`);
      });
    });
  },
);
