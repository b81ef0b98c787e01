// Every name here is made up.
import type { Page } from "@playwright/test";
import { PICTURES } from "@/lib/engine/pictures";
import { HttpUser } from "@/tools/http-user";
import { expectAccessible } from "./support/accessible";
import { newDevice, signInChild, signInTeacher } from "./support/accounts";
import { call, makeAssignment, makeClass, makeStudents } from "./support/classes";
import { downloadCsv, expectPages } from "./support/paper";
import { Player } from "./support/play";
import { expect, test } from "./support/server";
import { openTab } from "./support/tabs";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

const tiles = (page: Page) => page.getByRole("list", { name: "Students" }).getByRole("listitem");

const download = (page: Page, name: string) => downloadCsv(button(page, `Download ${name}`));

/** Opens the import page once its script has taken over. */
async function openImport(page: Page, classId: string) {
  await page.goto(`/teach/classes/${classId}/import`, { waitUntil: "networkidle" });
}

/** A child's sign-in, as the teacher looks it up. */
async function importedChild(page: Page, classId: string, name: string) {
  await page.goto(`/teach/classes/${classId}/cards`, { waitUntil: "networkidle" });
  await button(page, "Show pictures").click();
  const shown = page.getByRole("listitem").filter({ hasText: name }).getByRole("img");
  await expect(shown).toHaveCount(3);
  const pictures = await shown.evaluateAll((images) => images.map((image) => image.ariaLabel));
  const board = await page.evaluate(
    async (url) => (await fetch(url)).json(),
    `/api/classes/${classId}/board`,
  );
  return { id: board.tiles.find((tile) => tile.name === name).studentId, pictures };
}

const SCHOOL_FILE = [
  "Hillside School;;;;;",
  "Student ID;Surname;First Name;Homeroom;Role;Date of birth",
  "T-1;Ash;Al;2A;Teacher;1980-01-01",
  "0071;Peña;Inés;2A;Student;2019-02-01",
  "0072;Oduya;Tom;2A;Student;2019-04-03",
  "0073;<b>Sum</b>;=1+1;2A;Student;2019-05-06",
  "0074;Fox;Wren;2B;Student;2019-07-08",
].join("\r\n");

test("a teacher imports a list, watches the lesson, assigns practice, prints and exports @teacher", async ({
  page,
  browser,
  server,
}) => {
  await signInTeacher(page, server);
  const room = await makeClass(page, { locale: "es" });
  const base = `/teach/classes/${room.id}`;

  await test.step("import the school's file, saved by Excel on Windows", async () => {
    await openImport(page, room.id);
    await expectAccessible(page);
    const file = { name: "school.csv", mimeType: "text/csv", buffer: Buffer.from(SCHOOL_FILE, "latin1") };
    await page.getByLabel("Choose a file").setInputFiles(file);
    await expect(page.getByRole("main").getByRole("alert")).toContainText("not UTF-8");
    await page.getByLabel("Encoding").selectOption("windows-1252");
    await expect(button(page, "Add students")).toBeDisabled();
    await page.getByLabel("Which is yours?").selectOption({ label: "2A (3)" });
    await expect(page.getByRole("row", { name: /Inés Peña 0071 Add/ })).toBeVisible();
    await expect(page.getByRole("row", { name: /Al Ash.*Listed as Teacher/ })).toBeVisible();
    await page.getByText("Change how the list is read").click();
    await expectAccessible(page);
    await button(page, "Add 3 students").dblclick();
    await expect(page.getByRole("heading", { name: "3 students added" })).toBeVisible();
  });

  const { id: assignmentId } = await makeAssignment(page, room.id, { preset: "firstSevens", games: 2 });
  const ines = await importedChild(page, room.id, "Inés");
  const device = await newDevice(browser, server);
  const player = new Player(device, { wrongTries: ({ part }) => (part === "adding" ? 1 : 0) });

  await test.step("see who is stuck, on what", async () => {
    await page.goto(`${base}/live`);
    await expect(tiles(page)).toHaveText([
      /=1\+1.*Not signed in/,
      /Inés.*Not signed in/,
      /Tom.*Not signed in/,
    ]);
    await signInChild(device, server, ines);
    await device.goto("/home");
    await player.startNext();
    await expect(tiles(page).first()).toHaveText(/Inés.*Playing/);
    const question = await player.playUntil("findGroup");
    await player.answerWrongly();
    await player.answerWrongly();
    await expect(tiles(page).first()).toHaveText(/Inés.*Stuck: 2 wrong tries/);
    await expect(
      tiles(page)
        .first()
        .getByRole("img", { name: question.dice.join(", ") }),
    ).toBeVisible();
    await expectAccessible(page);
    await tiles(page).first().getByRole("button").click();
    await expect(page.getByRole("dialog", { name: "Inés Peña" })).toContainText("Find two dice that make 7");
    await expectAccessible(page);
  });

  await test.step("show the class its shared count, and no child", async () => {
    await page.goto(`${base}/projector`);
    const screen = page.getByRole("dialog", { name: room.name });
    await expect(screen).toContainText(room.code);
    await expect(screen).toContainText(new URL(server.url).host);
    // Until one skill has enough misses to show, whatever the dice do.
    for (let game = 0; game < 2 || player.counts.adding.asked < 25; game++) {
      if (game > 0) {
        const table = await call(
          device,
          "/api/tables",
          game < 2 ? { assignmentId } : { preset: "firstSevens" },
        );
        await device.goto(`/play/${table.id}`);
      }
      await player.playToEnd();
    }
    await expect(screen).toContainText(`${player.counts.right} respuestas correctas`);
    await expect(screen).not.toContainText("Inés");
    await expectAccessible(page);
    await device.context().close();
  });

  const { right, asked } = player.counts;

  await test.step("read the day's accuracy on the child's tile", async () => {
    await page.goto(`${base}/live`);
    await expect(tiles(page).filter({ hasText: "Inés" })).toContainText(`% right (${right} of ${asked})`);
  });

  await test.step("assign the fitting practice in one click", async () => {
    await page.goto(`${base}/skills`, { waitUntil: "networkidle" });
    await button(page, "Assign practice for this").click();
    await expect(page.getByRole("link", { name: "See assignments" })).toBeVisible();
  });

  await test.step("print one page for a parent, in the child's language", async () => {
    await openTab(page, "This week", "Print");
    await page.getByLabel("Report for", { exact: true }).selectOption({ label: "Inés Peña" });
    await expectAccessible(page);
    await button(page, "Show reports").click();
    await expect(page.getByRole("article")).toContainText(`correctas al primer intento${right} de ${asked}`);
    await expect(page.getByRole("article")).toContainText("Necesita práctica");
    await expectAccessible(page);
    await expectPages(page, 1);
  });

  await test.step("download the marks", async () => {
    await openTab(page, "This week", "Export");
    await page.getByLabel("Completion").check();
    await expectAccessible(page);
    expect(await download(page, "Canvas file")).toMatchObject([
      { Student: "Points Possible", "First Sevens": "100" },
      { Student: "<b>Sum</b>, =1+1", "First Sevens": "0" },
      { Student: "Oduya, Tom", "First Sevens": "0" },
      { Student: "Peña, Inés", ID: "", "SIS User ID": "0071", "First Sevens": "100" },
    ]);
    const [formula, , row] = await download(page, "One row a student");
    expect(formula["First name"]).toBe("'=1+1");
    expect(row).toMatchObject({ "Overall: right": String(right), "Overall: asked": String(asked) });
    expect(await download(page, "One row an attempt")).toHaveLength(asked + player.counts.wrongAnswers);
  });
});

test("pasted names take two clicks, a namesake is asked about, and pasting again changes nothing @teacher", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  const room = await makeClass(page);
  const paste = async (names: string[]) => {
    await page.getByLabel("Paste names").fill(names.join("\n"));
    await button(page, "Preview").click();
  };
  const thirty = Array.from({ length: 30 }, (_, index) => `Kim Number${index}`);
  await openImport(page, room.id);
  await paste(thirty);
  await button(page, "Add 30 students").click();

  await button(page, "Add more").click();
  await paste(thirty);
  await expect(button(page, "Nothing to change")).toBeDisabled();
  await button(page, "Back").click();
  await expect(page.getByLabel("Paste names")).toHaveValue(thirty.join("\n"));

  await paste(["Leo Park", "Park, Leo"]);
  await expect(button(page, "Add 1 student")).toBeDisabled();
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, "First decide about Leo Park").click();
  await expect(page.getByLabel("Line 2, Leo Park")).toBeFocused();
  await expect(page.getByLabel("Line 2, Leo Park")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.getByLabel("Line 2, Leo Park").selectOption("Another child: add");
  await button(page, "Add 2 students").click();
  await expect(page.getByRole("heading", { name: "2 students added" })).toBeVisible();

  await openTab(page, "Set up", "Cards");
  for (const name of ["Leo Park (Leo 1)", "Leo Park (Leo 2)"]) {
    await expect(button(page, `Show card of ${name}`)).toBeVisible();
  }

  await makeAssignment(page, room.id);
  await openTab(page, "This week", "Export");
  await expect(page.getByText("No ID for 32 students, whom this file leaves out")).toBeVisible();
  await expect(button(page, "Download Moodle file")).toBeDisabled();
});

test("the board fits 35 children, unlocks one, pauses the class and works on a phone @teacher", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  const room = await makeClass(page);
  const names = Array.from({ length: 35 }, (_, index) => `Child${index + 10} Lee`);
  const last = (await makeStudents(page, room.id, names))[34];
  await page.goto(`/teach/classes/${room.id}/live`);
  await expect(tiles(page).last()).toBeInViewport({ ratio: 1 });

  const child = new HttpUser(server);
  const wrong = {
    studentId: last.id,
    pictures: PICTURES.filter((name) => !last.pictures.includes(name)).slice(0, 3),
  };
  for (let tries = 0; tries < 6; tries++) {
    await child.send("POST", "/api/auth/callback/pictures", { ...wrong, ...(await child.csrf()) });
  }
  await expect(tiles(page).first()).toHaveText(/Child44.*Locked out/);
  await expectAccessible(page);
  await button(page, "Unlock Child44").click();
  await expect(page.getByRole("heading", { name: "Nobody needs you right now" })).toBeVisible();

  await button(page, "Eyes on me").click();
  await expect(page.getByText("Play is paused")).toBeVisible();
  await button(page, "Resume play").click();
  await expect(button(page, "Eyes on me")).toBeVisible();

  await page.setViewportSize({ width: 360, height: 640 });
  await expect(tiles(page).nth(3)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("every printout keeps to its pages on Letter and A4 @teacher", async ({ page, server }) => {
  await signInTeacher(page, server);
  const room = await makeClass(page, { locale: "es" });
  const print = `/teach/classes/${room.id}/print`;
  await page.goto(`${print}/report`);
  await expect(page.getByText("No students yet")).toBeVisible();

  await makeStudents(page, room.id, ["Inés Vega", "Tom Oduya"]);
  const printouts = {
    report: 2,
    worksheet: 3,
    "worksheet?skill=yachtRules": 3,
    "checkup?kind=subtractWithin20&form=30": 2,
    substitute: 1,
    "scorecard?rules=make10": 1,
    "scorecard?rules=yachtWithTotals": 1,
  };
  for (const [address, pages] of Object.entries(printouts)) {
    await page.goto(`${print}/${address}`);
    await expectAccessible(page);
    await expectPages(page, pages);
  }
});
