import fs from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { checkCard } from "../accounts/card-token";
import { checkPassword } from "../accounts/check-password";
import { checkPictures } from "../accounts/pictures";
import { viewGarden } from "../garden/view-garden";
import { readMigrations } from "../platform/database/migrations";
import { storedSecret } from "../platform/database/stored-secret";
import { withClient } from "../platform/database/with-client";
import { db, disconnect, pool } from "../platform/db";
import { rebuildSummaries } from "../play/rebuild-summaries";
import { replayTable } from "../play/replay-table";
import { useTestDatabase } from "../testing/database";
import { actorOfStudent, observeSchool } from "../testing/observe-school";
import { playTable } from "../testing/play-table";
import { checkBackup } from "./format";
import { restoreBackup } from "./restore-backup";

useTestDatabase();

const folder = path.join(import.meta.dirname, "fixtures");

async function readSchema() {
  const { rows } = await pool().query(`
    SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default) AS line
    FROM information_schema.columns WHERE table_schema = current_schema()
    UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = current_schema()
    UNION ALL SELECT enumtypid::regtype || ' ' || string_agg(enumlabel, ' ' ORDER BY enumsortorder) FROM pg_enum GROUP BY enumtypid
    ORDER BY 1`);
  return rows;
}

let migrated;
beforeAll(async () => {
  migrated = await readSchema();
});

describe.each(fs.readdirSync(folder).filter((name) => name.endsWith(".backup")))(
  "%s, restored and migrated,",
  (name) => {
    const file = path.join(folder, name);
    const { signIns, shows } = JSON.parse(fs.readFileSync(file.replace(/backup$/, "json"), "utf8"));

    beforeAll(async () => {
      await disconnect();
      process.env.AUTH_SECRET = await withClient(process.env.DATABASE_URL, async (client) => {
        await restoreBackup(client, {
          file,
          header: await checkBackup(file),
          migrations: readMigrations("."),
          replace: true,
        });
        return storedSecret(client);
      });
    });

    test("has the schema that the migrations make", async () => {
      expect(await readSchema()).toEqual(migrated);
    });

    test("shows the reports and games that it did when it was made", async () => {
      expect(await observeSchool()).toMatchObject(shows);
    });

    test("remembers the facts in its work, as a rebuild from the prompts does", async () => {
      const memories = () => db().factMemory.findMany({ orderBy: [{ studentId: "asc" }, { fact: "asc" }] });
      const restored = await memories();
      expect(restored.filter(({ missedOn }) => missedOn).length).toBeGreaterThan(0);
      const ids = (await db().student.findMany()).map(({ id }) => id);
      await db().$transaction((tx) => rebuildSummaries(tx, ids));
      expect(await memories()).toEqual(restored);
    });

    test("gives each child the presents that their work has earned", async () => {
      for (const student of await db().student.findMany()) {
        const { parts, waiting } = await viewGarden(await actorOfStudent(student));
        expect(parts[0].things.length + waiting).toBeGreaterThan(0);
      }
    });

    test("still takes the password, the pictures and the card", async () => {
      expect(await checkPassword(signIns.email, signIns.password)).toBe((await db().teacher.findFirst()).id);
      await expect(checkPictures(signIns.studentId, signIns.pictures)).resolves.toBeUndefined();
      expect(await checkCard(signIns.card)).toBe(signIns.studentId);
    });

    test("lets its unfinished games be played to the end", async () => {
      const players = await Promise.all((await db().student.findMany()).map(actorOfStudent));
      const unfinished = await db().table.findMany({
        where: { status: "playing" },
        include: { seats: true },
      });
      expect(unfinished.length).toBeGreaterThan(0);
      for (const { id, seats } of unfinished) {
        await playTable(
          players.filter((player) => seats.some((seat) => seat.studentId === player.id)),
          id,
        );
        const table = await db().table.findUnique({ where: { id } });
        expect(table.status).toBe("finished");
        expect((await replayTable(table)).at(-1).state).toEqual(table.state);
      }
    });
  },
);
