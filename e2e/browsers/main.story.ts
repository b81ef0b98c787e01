import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { By, Key } from "selenium-webdriver";
import { inSchoolHours } from "@/lib/server/testing/school-hours";
import { newTeacher } from "../support/accounts";
import type { TestClass, TestStudent } from "../support/classes";
import { figure } from "../support/reports";
import { expect, test, type Server } from "../support/server";
import { BROWSERS, type OpenBrowser } from "./browsers";
import { Child } from "./child";
import { Device, named } from "./device";
import { Network } from "./network";

/** Made-up children, in the class list's order. Their cards fill two pages. */
const NAMES = "Ana Ben Cleo Dev Elsa Femi Gus Hana Ivo Juno Kai Lena Milo Nia Omar Pia".split(" ");
const ALL_AN_ANSWER_NEEDS = "main :is(h1, button, [data-tray], [data-prompt], [data-hint])";

async function makeClass(server: Server) {
  const teacher = await newTeacher(server);
  const { user } = teacher;
  const { id } = await user.call("POST", "/api/classes", { name: "Room 4", ...inSchoolHours() });
  const { code } = await user.call<TestClass>("POST", `/api/classes/${id}/code`, {});
  const { students } = await user.call<{ students: TestStudent[] }>("POST", `/api/classes/${id}/students`, {
    students: NAMES.map((givenName) => ({ givenName, familyName: "Sample" })),
  });
  return {
    teacher,
    code,
    page: `/teach/classes/${id}`,
    ana: students.find(({ givenName }) => givenName === "Ana")!,
    assign: (assignment: object) => user.call("POST", `/api/classes/${id}/assignments`, assignment),
  };
}

/** The text of each printed page. The PDF stays in the test's folder. */
async function printedPages(browser: OpenBrowser, name: string): Promise<string[]> {
  const file = test.info().outputPath(`${name}.pdf`);
  fs.writeFileSync(file, await browser.print());
  return execFileSync("pdftotext", [file, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

const namesOn = (page: string) => NAMES.filter((name) => new RegExp(`\\b${name}\\b`).test(page));

async function story(server: Server, network: Network, browser: OpenBrowser, device: Device) {
  const room = await makeClass(server);
  const ana = new Child(device);
  await room.assign({ preset: "classicSevens", rules: { rounds: 2 } });

  await test.step("Ana signs in with her pictures, on plain http", async () => {
    await device.open("/");
    await device.resize(1366, 650);
    expect(await device.driver.executeScript("return isSecureContext")).toBe(false);
    await device.type('[aria-label="Class code"]', room.code);
    await device.tap(named("Go"));
    await device.tap(named("Ana"));
    await device.find(named("sun"));
    await device.photograph("pictures");
    for (const picture of room.ana.pictures) await device.tap(named(picture));
    await device.find("[data-next]");
    await device.ready();
    await device.photograph("home");
  });

  await test.step("she plays Sevens, with a hint", async () => {
    await ana.startNext();
    await ana.playUntil("findGroup");
    await ana.act(() => ana.press("hint"));
    await device.expectText('[data-hint="1"]', /\w/);
    await device.expectInView(ALL_AN_ANSWER_NEEDS);
    await device.photograph("sevens");
    await ana.playToEnd();
    await device.photograph("end");
    await room.assign({ preset: "littleYacht" });
    await ana.press("exit");
  });

  await test.step("she starts Yacht on a phone held sideways, and is helped after wrong answers", async () => {
    await device.resize(640, 360);
    await ana.startNext();
    const { answer } = await ana.playUntil("scoreCategory");
    for (const hint of [1, 2, 3]) {
      await ana.act(() => ana.send(Number(answer) + hint));
      await device.find(`[data-hint="${hint}"]`);
      await device.expectInView(ALL_AN_ANSWER_NEEDS);
      await device.photograph(`sideways-hint-${hint}`);
    }
    await ana.answer();
  });

  await test.step("an answer given while the network is cut is sent when it is back", async () => {
    await ana.playUntil("scoreCategory");
    await ana.answer(async (answer) => {
      network.cut();
      await ana.send(answer);
      await device.expectText("[data-verdict]", "Waiting for the wifi. We will send it for you.");
      await device.photograph("offline");
      network.mend();
    });
  });

  await test.step("she reloads, types an answer and finishes the game", async () => {
    await device.resize(1366, 650);
    await ana.playUntil("scoreCategory");
    await device.driver.navigate().refresh();
    await device.ready();
    await device.find("main[data-ready=true]");
    await device.photograph("yacht");
    await ana.answer((answer) => device.type('[aria-label="Your answer"]', `${answer}${Key.ENTER}`));
    await ana.playToEnd();
    expect(ana.counts.asked - ana.counts.right).toBe(2);
  });

  await test.step("the teacher's dashboard shows exactly what she did", async () => {
    await device.driver.manage().deleteAllCookies();
    await device.open("/sign-in");
    await device.type("[name=email]", room.teacher.email);
    await device.type("[name=password]", room.teacher.password + Key.ENTER);
    await device.find(`a[href="${room.page}"]`);
    await device.open(room.page);
    const tile = By.xpath('//ul[@aria-label="Accuracy"]//a[starts-with(., "All prompts")]');
    await device.expectText(tile, figure(ana.counts));
    await device.expectText(
      By.xpath('//tr[th[contains(., "Ana Sample")]]'),
      `${ana.counts.right} of ${ana.counts.asked}`,
    );
    await device.find(".recharts-bar path");
    await device.photograph("dashboard");
    expect(await device.errors()).toBe("");
    expect(network.failures).toEqual([]);
  });

  await test.step("the reports print one to a page, and the cards eight", async () => {
    await device.open(`${room.page}/print/report`);
    const reports = await printedPages(browser, "reports");
    expect.soft(reports.map(namesOn)).toEqual(NAMES.map((name) => [name]));
    expect.soft(reports[0]).toContain(`${ana.counts.right} of ${ana.counts.asked}`);

    await device.open(`${room.page}/cards`);
    const cards = await printedPages(browser, "cards");
    // Firefox draws bold words, such as the names, as shapes. These words are near a card's top and at its foot.
    for (const words of ["Or go to", "Scan with the camera"])
      expect
        .soft(
          cards.map((page) => page.split(words).length - 1),
          words,
        )
        .toEqual([8, 8]);
  });
}

for (const [name, open] of Object.entries(BROWSERS)) {
  test(`the main story in ${name}`, async ({ server }) => {
    const home = fs.mkdtempSync(path.join(os.tmpdir(), "pipsum-browser-"));
    const network = new Network(server);
    const browser = await open(await network.start(), home);
    const device = new Device(browser.driver, server.url);
    try {
      console.log(`${name} ${(await browser.driver.getCapabilities()).getBrowserVersion()}`);
      await story(server, network, browser, device);
    } catch (error) {
      await device.photograph("failure").catch(() => {});
      throw error;
    } finally {
      await browser.close();
      network.stop();
      fs.rmSync(home, { recursive: true, force: true });
    }
  });
}
