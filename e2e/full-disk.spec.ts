import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./support/accessible";
import { newDevice, signInAdmin, signInChild } from "./support/accounts";
import { makeAssignment, makeClass, makeStudents } from "./support/classes";
import { Player } from "./support/play";
import { expect, test } from "./support/server";

const SMALL_DISK = { NODE_OPTIONS: `--import=${pathToFileURL("e2e/support/small-disk.js")}` };

test(
  "a disk that fills explains itself, and a child's tap waits for room",
  { tag: "@teacher" },
  async ({ page, browser, startServer }) => {
    const server = await startServer({ env: SMALL_DISK });
    const leaveFree = (megabytes: number) =>
      fs.writeFileSync(path.join(server.dataDir, "free-megabytes"), String(megabytes));
    await signInAdmin(page, server);
    await page.clock.install();
    await page.goto(`${server.url}/teach`);
    const room = await makeClass(page);
    const [student] = await makeStudents(page, room.id, ["Ana Lopez"]);
    await makeAssignment(page, room.id);
    const ana = new Player(await newDevice(browser, server));
    await signInChild(ana.page, server, student);
    await ana.page.goto("/home");
    await ana.startNext();

    /** On the console, and then on the page that is already open. */
    async function expectWarning(words: string) {
      await expect.poll(() => server.output).toContain(words);
      await page.clock.runFor(10_000);
      await expect(page.getByText(words)).toBeVisible();
    }

    leaveFree(300);
    await expectWarning("The disk is nearly full: 300 MB is left.");

    leaveFree(0);
    await expectWarning("The disk is full, so Pipsum cannot save.");
    await expectAccessible(page);
    const refused = ana.page.waitForResponse((response) => response.status() === 507);
    await ana.button("roll").click();
    await refused;

    leaveFree(1000);
    await expect(ana.page.locator("[data-prompt]")).toBeVisible();
    await ana.page.context().close();
    await page.clock.runFor(10_000);
    await expect(page.getByText("The disk is")).toBeHidden();

    await server.stop();
    await page.clock.runFor(20_000);
    await expect(page.getByText("Pipsum is not answering.")).toBeVisible();

    const backups = path.join(server.dataDir, "backups");
    fs.rmSync(backups, { recursive: true, force: true });
    fs.writeFileSync(backups, "not a folder");
    await server.start();
    await expectWarning("Today's automatic backup failed");
    await expect(page.getByText("Pipsum is not answering.")).toBeHidden();
  },
);
