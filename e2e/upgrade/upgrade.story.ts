import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { SAMPLE_TEACHER } from "@/lib/server/demo/sample-school";
import { HttpUser, type LocalServer } from "@/tools/http-user";
import { freePort, Launch, PIPSUM } from "@/tools/scripts/launch";
import { Postgres } from "@/tools/scripts/postgres";
import { SimulatedChild } from "@/tools/simulated-child";

/** One commit for each released format. */
const RELEASES = ["6d3aef1"];

type Settings = Record<string, string>;

async function run(program: string[], settings: Settings, ...args: string[]) {
  const command = new Launch(args, settings, program);
  expect(await command.ended, command.output).toBe(0);
}

async function serving<T>(
  program: string[],
  command: string,
  settings: Settings,
  work: (server: LocalServer) => Promise<T>,
) {
  const port = String(await freePort());
  const server = new Launch([command], { HOST: "127.0.0.1", PORT: port, ...settings }, program);
  try {
    await server.ready();
    return await work({ port: Number(port) });
  } finally {
    await server.stop();
  }
}

async function play(child: SimulatedChild, mostCommands: number) {
  for (let sent = 0; sent < mostCommands && child.view!.status === "playing"; sent++) await child.move();
  return child.view!;
}

async function attemptsOf(teacher: HttpUser, classId: string): Promise<Record<string, string>[]> {
  const csv = await teacher.text("GET", `/api/classes/${classId}/export/attempts`);
  return parse(csv, { bom: true, columns: true });
}

/** Leaves a game unfinished in each class, and notes what the school then holds. */
async function useSchool(server: LocalServer) {
  const teacher = await new HttpUser(server).signIn("password", SAMPLE_TEACHER);
  const classIds = new Set((await teacher.text("GET", "/teach")).match(/(?<=\/classes\/)[\da-f-]{36}/g));
  const classes = [];
  for (const id of classIds) {
    const { cards } = await teacher.call("GET", `/api/classes/${id}/cards`);
    const card = { token: cards[0].link.split("#")[1] };
    const child = new SimulatedChild(await new HttpUser(server).signIn("card", card));
    const { assignments } = await child.user.call("GET", "/api/home");
    await child.startGame({ assignmentId: assignments[0].id, seating: "bot" });
    const game = await play(child, 7);
    classes.push({ id, card, game, attempts: await attemptsOf(teacher, id) });
  }
  return classes;
}

for (const commit of RELEASES) {
  test.describe(`what release ${commit} stored opens whole:`, () => {
    let folder: string;
    let postgres: Postgres;
    let oldDatabase: string;
    let classes: Awaited<ReturnType<typeof useSchool>>;
    const at = (name: string) => path.join(folder, name);

    test.beforeAll(async () => {
      test.setTimeout(20 * 60_000);
      folder = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-upgrade-"));
      fs.mkdirSync(at("release"));
      execFileSync("git", ["archive", "--output", at("release.tar"), commit]);
      execFileSync("tar", ["-xf", at("release.tar"), "-C", at("release")]);
      const release = [process.execPath, at("release/bin/pipsum.js")];

      classes = await serving(release, "demo", { DATA_DIR: folder }, useSchool);
      expect(classes).toHaveLength(2);
      await run(release, { DATA_DIR: at("demo") }, "backup", at("embedded.backup"));
      postgres = await Postgres.create();
      oldDatabase = await postgres.createDatabase("old");
      await run(release, { DATABASE_URL: oldDatabase }, "restore", at("embedded.backup"));
      await run(release, { DATABASE_URL: oldDatabase }, "backup", at("postgres.backup"));
    });

    test.afterAll(async () => {
      await postgres?.dispose();
      fs.rmSync(folder, { recursive: true, force: true });
    });

    const expectWhole = (settings: Settings) =>
      serving(PIPSUM, "start", settings, async (server) => {
        const teacher = await new HttpUser(server).signIn("password", SAMPLE_TEACHER);
        for (const { id, card, game, attempts } of classes) {
          const now = await attemptsOf(teacher, id);
          expect(attempts.length).toBeGreaterThan(1000);
          expect(now).toMatchObject(attempts);
          const columns = Object.keys(attempts[0]);
          expect(Object.keys(now[0]).slice(0, columns.length)).toEqual(columns);
          expect(await teacher.text("GET", `/teach/classes/${id}`)).toContain("Sample grade");
          const facts = await teacher.text("GET", `/api/classes/${id}/export/facts`);
          expect(facts.match(/,\d\+\d,/g)!.length).toBeGreaterThan(100);

          const child = new SimulatedChild(await new HttpUser(server).signIn("card", card));
          const { parts, waiting } = await child.user.call("GET", "/api/garden");
          expect([parts[0].things.length, waiting].every((count) => count > 0)).toBe(true);
          const resumed = await child.openTable(game.id);
          expect(resumed).toMatchObject({ status: "playing", board: game.board, prompt: game.prompt });
          expect((await play(child, 1000)).status).toBe("finished");
        }
      });

    test("a data folder", () => expectWhole({ DATA_DIR: at("demo") }));

    test("a PostgreSQL database", () => expectWhole({ DATABASE_URL: oldDatabase }));

    test("a data folder's backup, on PostgreSQL", async () => {
      const settings = { DATABASE_URL: await postgres.createDatabase("restored") };
      await run(PIPSUM, settings, "restore", at("embedded.backup"));
      await expectWhole(settings);
    });

    test("PostgreSQL's backup, in a data folder", async () => {
      const settings = { DATA_DIR: at("restored") };
      await run(PIPSUM, settings, "restore", at("postgres.backup"));
      await expectWhole(settings);
    });
  });
}
