import { text } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { HttpUser } from "@/tools/http-user";
import { expectAccessible } from "./support/accessible";
import { newDevice, signInChild, signInTeacher } from "./support/accounts";
import { call, makeAssignment, makeClass, makeStudents } from "./support/classes";
import { open } from "./support/open";
import { expect, test } from "./support/server";
import { openTab } from "./support/tabs";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const inDialog = (page: Page, name: string) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true });

test.use({ timezoneId: "America/Denver" });

test("a new teacher is led from a class to names, an assignment and cards @main", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  await open(page, "/teach");
  await expect(page.getByLabel("Time zone")).toHaveValue("America/Denver");
  await expectAccessible(page);
  await page.getByLabel("Class name").fill("<b>Owls</b>");
  await button(page, "Create class").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Owls</b>");

  await page.getByLabel("Paste names").fill("Ana Lopez\nBen Okafor");
  await button(page, "Preview").click();
  await button(page, "Add 2 students").click();
  await link(page, "Next: Start the path").click();
  await page.getByRole("radio", { name: "First Sevens" }).check();
  await page.getByLabel("Games", { exact: true }).fill("2");
  await button(page, "Assign").click();
  await expect(
    page.getByRole("link", { name: /First Sevens.*2 games · Whole class.*0 of 2 done/ }),
  ).toBeVisible();
  await expectAccessible(page);
  await link(page, "Next: Print sign-in cards").click();
  await expect(page).toHaveURL(/\/cards$/);

  // A cancelled print leaves the step to do.
  await button(page, "Print all cards").click();
  await button(page, "Not yet").click();
  await open(page, page.url().replace(/cards$/, "assignments"));
  await link(page, "Next: Print sign-in cards").click();
  await button(page, "Print all cards").click();
  await button(page, "Yes, they printed").click();
  await expect(page.getByText("Did the cards print?")).toHaveCount(0);
  await open(page, page.url().replace(/cards$/, "assignments"));
  await expect(link(page, "Next: Print sign-in cards")).toHaveCount(0);
});

test("the assignments page lists the latest closed ones, and all on request", async ({ page, server }) => {
  await signInTeacher(page, server);
  const room = await makeClass(page);
  for (let made = 0; made < 7; made++) {
    const { id } = await makeAssignment(page, room.id);
    await call(page, `/api/assignments/${id}/close`, { closed: true });
  }
  await open(page, `/teach/classes/${room.id}/assignments`);
  const rows = page.getByRole("link", { name: /Whole class/ });
  await expect(rows).toHaveCount(5);
  await link(page, "Show all 7 closed assignments").click();
  await expect(rows).toHaveCount(7);
});

test("a prefilled assignment gets its own rules, and is tried, edited, closed and deleted @main", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  const { id } = await makeClass(page);
  const [ana] = await makeStudents(page, id, ["Ana Lopez", "Ben Okafor"]);
  await open(page, `/teach/classes/${id}/assignments/new?preset=make10&students=${ana.id}`);
  await expect(page.getByRole("radio", { name: "Make 10" })).toBeChecked();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName("Ana Lopez");

  await page.getByText("More options").click();
  await page.getByLabel("Dice", { exact: true }).selectOption("Real dice");
  await expect(page.getByLabel("How they play").getByRole("option")).toHaveText([
    "Alone",
    "Together on one device",
  ]);
  await page.getByLabel("Title").fill("Big numbers");
  await page.getByLabel("Target").fill("19");
  await button(page, "Assign").click();
  await expect(page.getByText("These dice can never make that target")).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Target").fill("12");
  const opening = page.waitForEvent("popup");
  await page.getByRole("button", { name: "Try it" }).click();
  const preview = await opening;
  await expect(preview).toHaveURL(/\/preview\//);
  await preview.close();
  await button(page, "Assign").click();
  await page.getByRole("link", { name: /Big numbers.*1 student · Alone · Real dice/ }).click();
  await expect(page.getByRole("row", { name: "Ana Lopez 0 of 1 To do" })).toBeVisible();
  await expectAccessible(page);

  await link(page, "Edit").click();
  await page.getByRole("radio", { name: "Questions each school day" }).check();
  await button(page, "Save").click();
  await button(page, "Close").click();
  await expect(page.getByText("20 questions a day")).toBeVisible();
  await expect(button(page, "Reopen")).toBeVisible();
  await button(page, "Delete…").click();
  await inDialog(page, "Delete").click();
  await expect(page.getByText("Nothing is assigned now")).toBeVisible();
  await expect(page.getByText("Big numbers")).toBeHidden();
});

test("a student is added, renamed, removed, brought back, moved, exported and deleted @teacher", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  const { id } = await makeClass(page);
  await makeClass(page, { name: "Room 5" });
  await open(page, `/teach/classes/${id}/students`);
  await button(page, "Add a student").click();
  await page.getByLabel("First name").fill("Samuel");
  await inDialog(page, "Add").click();
  await button(page, "Set for everyone").click();
  await page.getByLabel("Read aloud").selectOption("Always");
  await inDialog(page, "Save for everyone").click();
  await expect(page.getByRole("cell", { name: "Always" })).toBeVisible();

  await link(page, "Edit Samuel").click();
  await page.getByLabel("Nickname").fill("Sam");
  await page.getByLabel("Language").selectOption("Spanish");
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(page.getByRole("row", { name: "Samuel Sam Spanish Dots Always" })).toBeVisible();
  await expectAccessible(page);

  await link(page, "Edit Samuel").click();
  await button(page, "Remove").click();
  await button(page, "Bring back Samuel").click();
  await expect(page.getByRole("heading", { name: "1 student" })).toBeVisible();
  await link(page, "Edit Samuel").click();
  await button(page, "Move…").click();
  await inDialog(page, "Move").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Room 5");

  await link(page, "Edit Samuel").click();
  const downloading = page.waitForEvent("download");
  await link(page, "Download").click();
  const file = await text(await (await downloading).createReadStream());
  expect(JSON.parse(file)).toMatchObject({ student: { nickname: "Sam" }, class: { name: "Room 5" } });
  await button(page, "Delete…").click();
  await page.getByLabel("to confirm").fill("samuel");
  await inDialog(page, "Delete for good").click();
  await expect(page.getByText("No students yet")).toBeVisible();
});

test("one press seats a class of 30, and the teacher pauses, hands over a seat and ends the tables @tables", async ({
  page,
  browser,
  server,
}) => {
  await signInTeacher(page, server);
  const { id } = await makeClass(page);
  const students = await makeStudents(
    page,
    id,
    Array.from({ length: 31 }, (_, index) => `Child${index + 10}`),
  );
  await makeAssignment(page, id);
  await open(page, `/teach/classes/${id}/tables`);
  const device = await newDevice(browser, server);
  await signInChild(device, server, students[0]);
  for (const student of students.slice(1, 30)) {
    await new HttpUser(server).signIn("pictures", { ...student, studentId: student.id });
  }
  await device.goto("/home");
  await expect(button(page, "Seat 30 children")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Seat 30 children").dblclick();
  await expect(page.getByRole("heading", { name: "15 tables in play" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Their turn" })).toHaveCount(15);
  await expect(page.getByText("Child40")).toBeHidden();
  await expect(device.getByText(/Child(1[1-9]|[23]\d)/).first()).toBeVisible();

  await button(page, "Eyes on me").click();
  await expect(page.getByText("Play is paused")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Resume play").click();
  await button(page, "Let the computer play for Child11").click();
  await inDialog(page, "Hand over the seat").click();
  await expect(page.getByText("Child11 (computer plays)")).toBeVisible();
  await page.getByRole("button", { name: /End the table of.*Child11/ }).click();
  await inDialog(page, "End the table").click();
  await expect(page.getByRole("heading", { name: "14 tables in play" })).toBeVisible();
  await button(page, "End all…").click();
  await inDialog(page, "End all").click();
  await expect(page.getByText("Nobody is playing together now")).toBeVisible();
  await device.context().close();
});

test("the teacher seats children by hand, on one device a table @tables", async ({ page, server }) => {
  await signInTeacher(page, server);
  const { id } = await makeClass(page);
  await makeStudents(page, id, ["Ana", "Ben", "Cy", "Dee"]);
  await open(page, `/teach/classes/${id}/tables`);
  await button(page, "Tick everyone").click();
  await page.getByLabel("Partners").selectOption("By hand");
  await page.getByLabel("Devices").selectOption("One for each table");
  await page.getByRole("combobox", { name: "Ben" }).selectOption("Table 2");
  await expect(page.getByText("Still alone at a table: Ana.")).toBeVisible();
  await page.getByRole("combobox", { name: "Dee" }).selectOption("Table 1");
  await button(page, "Seat 4 children").click();
  await expect(button(page, "End the table of Ana and Dee")).toBeVisible();
  await expect(page.getByText("one device")).toHaveCount(2);
});

test("a coach sees no controls, and the owner copies, archives and deletes the class @teacher", async ({
  page,
  browser,
  server,
}) => {
  await signInTeacher(page, server);
  const { id } = await makeClass(page);
  await makeStudents(page, id, ["Ana Lopez"]);
  await makeAssignment(page, id);
  const coach = await newDevice(browser, server);
  const { email } = await signInTeacher(coach, server, "Cora Coach");
  await open(page, `/teach/classes/${id}/settings`);
  await page.getByLabel("Colleague’s email").fill(email.toUpperCase());
  await page.getByLabel("Role").selectOption("Coach");
  await button(page, "Add").click();
  await expect(page.getByText("Cora Coach")).toBeVisible();
  await expectAccessible(page);

  for (const tab of ["students", "assignments", "tables"]) {
    await coach.goto(`/teach/classes/${id}/${tab}`);
    await expect(coach.getByText("Coach: read only")).toBeVisible();
    await expect(coach.getByRole("main").getByRole("button")).toHaveCount(0);
    await expect(coach.getByRole("link", { name: /Edit|New|Paste|Next/ })).toHaveCount(0);
  }
  await coach.context().close();

  await button(page, "Copy…").click();
  await inDialog(page, "Make the copy").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Room 4 (copy)");
  await expect(page.getByRole("link", { name: /Classic Sevens/ })).toBeVisible();
  await openTab(page, "Set up", "Settings");
  await button(page, "Archive…").click();
  await inDialog(page, "Archive").click();
  await expect(page.getByText("It will be deleted for good")).toBeVisible();
  await button(page, "Delete…").click();
  await page.getByLabel("to confirm").fill("Room 4 (copy)");
  await inDialog(page, "Delete for good").click();
  await expect(page.getByRole("link", { name: /Room 4/ })).toHaveCount(1);
  await expectAccessible(page);
});
