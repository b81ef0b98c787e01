import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { inSchoolHours } from "@/lib/server/testing/school-hours";
import { HttpUser } from "@/tools/http-user";
import { ADMIN, newDevice, signInByTapping } from "../support/accounts";
import { Player } from "../support/play";
import { HOST_NAME } from "../support/server-name";
import { Computer, IS_WINDOWS } from "./computer";

const READY = "Press Ctrl+C to stop.";
const CTRL_C = "\x03";

const computer = new Computer();
// Another program on Pipsum's usual port. If one is there already, that serves as well.
const otherProgram = net.createServer((socket) => socket.destroy()).on("error", () => {});
test.afterAll(async () => {
  otherProgram.close();
  await computer.dispose();
});

async function nextOpened(before: number) {
  await expect.poll(() => computer.opened.length, { timeout: 180_000 }).toBeGreaterThan(before);
  return computer.opened[before];
}

const isLocked = () => fs.existsSync(path.join(computer.dataDir, "lock"));

test("a teacher unpacks the download and double-clicks, and a child's answers outlast all that follows", async ({
  page,
  browser,
}) => {
  await once(otherProgram.listen(3000, "127.0.0.1"), "listening").catch(() => {});
  const folder = computer.unpack("pipsum (1)");
  let window = computer.run(folder);

  const address =
    await test.step("the browser opens on the first account's link, at a free port", async () => {
      await window.shows(READY);
      const link = await nextOpened(0);
      expect(window.text).toContain("Another program is using port 3000");
      await page.goto(link);
      await page.getByLabel("Your name").fill(ADMIN.name);
      await page.getByLabel("Email").fill(ADMIN.email);
      await page.getByLabel("Password", { exact: true }).fill(ADMIN.password);
      await page.getByRole("button", { name: "Create account" }).click();
      await page.waitForURL("**/teach");
      return new URL(link);
    });
  const server = { port: address.port, url: `http://${HOST_NAME}:${address.port}` };
  const isServing = () =>
    fetch(`${address.origin}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );

  const teacher = await new HttpUser(server).signIn("password", ADMIN);
  const room = await teacher.call("POST", "/api/classes", { name: "Room 4", ...inSchoolHours() });
  const { students } = await teacher.call("POST", `/api/classes/${room.id}/students`, {
    students: [{ givenName: "Zoë", familyName: "Sample" }],
  });
  await teacher.call("POST", `/api/classes/${room.id}/assignments`, { preset: "yacht" });
  const child = new Player(await newDevice(browser, server));
  const answerOne = async () => {
    await child.playUntil("scoreCategory");
    await child.answerRightly();
  };
  const expectOnDashboard = async (answers: number) => {
    await page.goto(`${address.origin}/teach/classes/${room.id}`);
    await expect(page.getByText(`${answers} of ${answers}`).first()).toBeVisible();
  };
  const startAgain = async (from: string) => {
    const before = computer.opened.length;
    window = computer.run(from);
    await window.shows(READY);
    expect(await nextOpened(before)).toBe(`${address.origin}/teach`);
  };

  await test.step("a child on another device answers, and the dashboard shows it", async () => {
    await page.goto(`${address.origin}/teach`);
    const code = (await page.getByRole("link", { name: /Room 4/ }).innerText()).split(/\s/).at(-1)!;
    await signInByTapping(child.page, code, "Zoë", students[0].pictures);
    await child.startNext();
    await answerOne();
    await expectOnDashboard(1);
  });

  await test.step("a second double-click opens the running one", async () => {
    expect(await computer.run(folder).ended).toBe(0);
    expect(await nextOpened(1)).toBe(`${address.origin}/teach`);
  });

  await test.step("a backup is made while it runs", async () => {
    const backup = computer.run(folder, ["backup", "copia de año.backup"]);
    expect(await backup.ended, backup.text).toBe(0);
  });

  await test.step("killed, it leaves no server behind, and a download unpacked beside it has every answer", async () => {
    await answerOne();
    computer.kill();
    await expect.poll(isServing).toBe(false);
    await window.close();
    await startAgain(computer.unpack("newer"));
    await expectOnDashboard(2);
  });

  await test.step("Ctrl+C stops it cleanly, and a download unpacked over it goes on with the game", async () => {
    window.type(CTRL_C);
    await window.shows("Pipsum has stopped.");
    await window.close();
    expect(isLocked()).toBe(false);
    await startAgain(computer.unpack("pipsum (1)"));
    await child.page.reload();
    await answerOne();
    await expectOnDashboard(3);
  });

  await test.step("closing the window stops it", async () => {
    await window.close();
    await expect.poll(isServing, { timeout: 30_000 }).toBe(false);
    if (!IS_WINDOWS) await expect.poll(isLocked).toBe(false);
  });

  await test.step("a port that was chosen and is in use gets a plain sentence", async () => {
    const refused = computer.run(folder, [], { PORT: "3000" });
    await refused.shows("Port 3000 is in use, so stop the program on it");
    refused.type("\r");
    expect(await refused.ended).toBe(1);
  });

  await test.step("the backup is restored", async () => {
    const restore = computer.run(folder, ["restore", "copia de año.backup", "--replace"]);
    expect(await restore.ended, restore.text).toBe(0);
    await startAgain(folder);
    // A backup holds no sign-ins.
    await page.goto(`${address.origin}/sign-in`);
    await page.getByLabel("Email").fill(ADMIN.email);
    await page.getByLabel("Password", { exact: true }).fill(ADMIN.password);
    await page.getByRole("button", { name: "Sign in", exact: true }).click();
    await page.waitForURL("**/teach");
    await expectOnDashboard(1);
  });
});
