import fs from "node:fs";
import path from "node:path";
import { checkBackup } from "@/lib/server/backup/format";
import { migrate, readMigrations } from "@/lib/server/platform/database/migrations";
import { withClient } from "@/lib/server/platform/database/with-client";
import { openEmbedded } from "@/lib/server/platform/database/open-embedded";
import { HttpUser } from "@/tools/http-user";
import { freePort, Launch } from "@/tools/scripts/launch";
import { ADMIN, adminOf, newTeacher, tokenOf } from "./support/accounts";
import { expect, Server, test } from "./support/server";

async function refusal(args: string[], settings: Record<string, string>) {
  const launch = new Launch(args, { HOST: "127.0.0.1", PORT: String(await freePort()), ...settings });
  expect(await launch.ended).toBe(1);
  expect(launch.output.trim().split("\n")).toHaveLength(1);
  return launch.output;
}

async function makeClass(teacher: HttpUser) {
  const { id } = await teacher.call("POST", "/api/classes", { name: "Room 4", timeZone: "UTC" });
  const { students } = await teacher.call("POST", `/api/classes/${id}/students`, {
    students: [{ givenName: "Amara", familyName: "Okafor" }],
  });
  return { id, student: students[0] };
}

test("whatever keeps Pipsum from starting gets one clear sentence @package", async ({ server }) => {
  const DATA_DIR = server.dataDir;
  expect(await refusal(["start"], { DATA_DIR, PORT: String(server.port) })).toContain(
    `Port ${server.port} is in use`,
  );
  expect(await refusal(["start"], { DATA_DIR })).toContain("Another Pipsum is using the data folder");
  expect(await refusal(["start"], { DATA_DIR, PORT: "http" })).toContain("The setting PORT must be");
  expect(await refusal(["start"], { DATA_DIR: import.meta.filename })).toContain("cannot be opened");
  const unreachable = await refusal(["start"], {
    DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/school`,
  });
  expect(unreachable).toContain("DATABASE_URL cannot be reached");
  expect(unreachable).not.toContain("hunter2");
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
});

test("SIGTERM ends open streams cleanly, and a killed launcher takes the web server with it", async ({
  startServer,
}) => {
  const server = await startServer();
  const admin = await adminOf(server);
  const { id } = await makeClass(admin);
  const stream = await admin.send("GET", `/api/classes/${id}/board/stream`);

  expect(await server.stop("SIGTERM")).toBe(0);
  expect(await stream.text()).toContain("data: ");
  expect(fs.readdirSync(server.dataDir)).not.toContain("lock");

  await server.start();
  expect(server.output).not.toContain("first teacher account");
  expect((await admin.send("GET", `/api/classes/${id}/board`)).status).toBe(200);
  await expect.poll(() => server.output).toContain("daily backup made");
  await server.stop("SIGKILL");
  await expect(fetch(`${server.url}/api/health`)).rejects.toThrow();
});

test("a running school is backed up and moved, and its passwords and pictures still work @package", async ({
  server,
}, testInfo) => {
  const teacher = await newTeacher(server);
  const { student } = await makeClass(teacher.user);
  const file = testInfo.outputPath("school.backup");
  expect(await server.run("backup", file)).toContain(`Backed up to ${file}`);
  await expect(server.run("backup", file)).rejects.toThrow("already a file");
  await expect(server.run("restore", file, "--replace")).rejects.toThrow("Another Pipsum is using");

  expect((await teacher.user.send("GET", "/api/admin/backup")).status).toBe(403);
  const download = await (await adminOf(server)).send("GET", "/api/admin/backup");
  const downloaded = testInfo.outputPath("downloaded.backup");
  fs.writeFileSync(downloaded, Buffer.from(await download.arrayBuffer()));

  const moved = new Server(await freePort());
  try {
    await expect(moved.run("backup", testInfo.outputPath("none.backup"))).rejects.toThrow("no Pipsum data");
    await moved.run("restore", file);
    await expect(moved.run("restore", downloaded)).rejects.toThrow("not empty");
    expect(await moved.run("restore", downloaded, "--replace")).toContain("The present data is backed up");
    await moved.start();
    await new HttpUser(moved).signIn("password", { email: teacher.email, password: teacher.password });
    await new HttpUser(moved).signIn("pictures", { studentId: student.id, pictures: student.pictures });
  } finally {
    await moved.dispose();
  }
});

test("a forgotten password is reset from the command line while Pipsum runs @package", async ({ server }) => {
  const { email } = await newTeacher(server);
  await expect(server.run("reset-password", "nobody@school.test")).rejects.toThrow(
    "No teacher has that email address.",
  );
  const link = (await server.run("reset-password", email)).match(/http\S+/)![0];
  expect(link).toContain(server.url);
  const password = "a brand new password";
  await new HttpUser(server).call("POST", "/api/links/redeem", { token: tokenOf(link), password });
  await new HttpUser(server).signIn("password", { email, password });
  expect(server.output).not.toContain(tokenOf(link));
  expect(server.output).not.toContain(ADMIN.password);
});

test("an upgrade backs the database up first, and a newer database is refused", async () => {
  const server = new Server(await freePort());
  const inDatabase = async (work) => {
    const database = await openEmbedded(server.dataDir, console.error);
    await withClient(database.url, work).finally(() => database.close());
  };
  try {
    await inDatabase(async (client) => {
      await migrate(client, readMigrations(".").slice(0, 1));
      await client.query(
        `INSERT INTO "Teacher" (id, email, name) VALUES (gen_random_uuid(), 'a@school.test', 'A')`,
      );
    });
    await server.start();
    await server.stop();
    const before = /A backup from before is in (.*)/.exec(server.output)![1];
    expect(path.dirname(before)).toBe(path.join(server.dataDir, "backups"));
    expect((await checkBackup(before)).migrations).toHaveLength(1);

    await inDatabase((client) =>
      migrate(client, [...readMigrations("."), { name: "9_later", sql: "SELECT 1" }]),
    );
    expect(await refusal(["start"], { DATA_DIR: server.dataDir })).toContain("last used by a newer Pipsum");
  } finally {
    await server.dispose();
  }
});
