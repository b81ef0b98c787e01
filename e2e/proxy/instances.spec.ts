import { expect, test } from "@playwright/test";
import { PICTURES } from "@/lib/engine/pictures";
import { HttpUser } from "@/tools/http-user";
import { freePort } from "@/tools/scripts/launch";
import { Postgres } from "@/tools/scripts/postgres";
import { ADMIN, adminOf, signInByTapping } from "../support/accounts";
import { Player, playTogether, stepTogether } from "../support/play";
import { Server } from "../support/server";
import { HOST_NAME } from "../support/server-name";
import { startNginx } from "./nginx";

test.describe.configure({ mode: "serial" });

let postgres: Postgres, nginx: ReturnType<typeof startNginx>, instances: Server[], url: string;

test.beforeAll(async () => {
  postgres = await Postgres.create();
  const port = await freePort();
  url = `https://${HOST_NAME}:${port}`;
  const env = { DATABASE_URL: postgres.url, PUBLIC_URL: url, TRUST_PROXY: "1" };
  instances = [new Server(await freePort(), { env }), new Server(await freePort(), { env })];
  // Together, on a database that has never been migrated.
  await Promise.all(instances.map((instance) => instance.start()));
  nginx = startNginx(
    port,
    instances.map((instance) => instance.port),
  );
  await adminOf(instances[0]);
});

test.afterAll(async () => {
  await nginx?.stop();
  await Promise.all(instances.map((instance) => instance.dispose()));
  await postgres.dispose();
});

async function classOnOneInstance() {
  const admin = await adminOf(instances[0]);
  const room = await admin.call<{ id: string; code: string }>("POST", "/api/classes", {
    name: "Room 4",
    timeZone: "UTC",
  });
  const names = ["Amara", "Benji"].map((givenName) => ({ givenName, familyName: "Sample" }));
  const { students } = await admin.call("POST", `/api/classes/${room.id}/students`, { students: names });
  return { admin, room, students };
}

test("wrong tries count across instances", async () => {
  const [{ id: studentId, pictures }] = (await classOnOneInstance()).students;
  const wrong = PICTURES.filter((name) => !pictures.includes(name)).slice(0, 3);
  const tryOn = async (instance: Server, pictures: string[]) => {
    const device = new HttpUser(instance);
    return (
      await device.send("POST", "/api/auth/callback/pictures", {
        studentId,
        pictures,
        ...(await device.csrf()),
      })
    ).status;
  };
  for (let n = 0; n < 5; n++) await tryOn(instances[n % 2], wrong);
  expect([await tryOn(instances[0], pictures), await tryOn(instances[1], pictures)]).toEqual([429, 429]);
});

test("a live board on one instance follows a change made on the other", async () => {
  const { admin, room } = await classOnOneInstance();
  const elsewhere = await new HttpUser(instances[1]).signIn("password", ADMIN);
  const stream = await elsewhere.send("GET", `/api/classes/${room.id}/board/stream`);
  await admin.call("POST", `/api/classes/${room.id}/pause`, { paused: true });
  let events = "";
  for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
    events += text;
    if (events.includes('"paused":true')) break;
  }
  expect(events).toContain('"paused":true');
});

test("a restore is refused while an instance runs", async ({}, testInfo) => {
  const file = testInfo.outputPath("school.backup");
  await instances[0].run("backup", file);
  await expect(instances[0].run("restore", file, "--replace")).rejects.toThrow("stop every instance");
});

test("two children share a table over https, and finish it when an instance is killed", async ({
  browser,
}) => {
  const { admin, room, students } = await classOnOneInstance();
  const { tableIds } = await admin.call("POST", `/api/classes/${room.id}/tables`, {
    preset: "make5",
    tables: [students.map(({ id }) => id)],
  });
  const players: Player[] = [];
  for (const { givenName, pictures } of students) {
    const page = await (await browser.newContext({ baseURL: url, ignoreHTTPSErrors: true })).newPage();
    await signInByTapping(page, room.code, givenName, pictures);
    const cookies = await page.context().cookies();
    expect(cookies.map(({ name }) => name)).toContain("pipsum.session");
    expect(cookies.filter(({ secure }) => !secure)).toEqual([]);
    await page.goto(`/play/${tableIds[0]}`);
    players.push(new Player(page));
    await players.at(-1)!.ready();
  }

  for (let step = 0; step < 10; step++) await stepTogether(players);
  for (const { port } of instances) expect(nginx.accessLog()).toContain(`:${port} POST /api/tables/`);

  await instances[0].stop("SIGKILL");
  await playTogether(players);
  for (const player of players) expect(player.counts.right).toBeGreaterThan(0);
});
