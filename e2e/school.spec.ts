import fs from "node:fs";
import path from "node:path";
import { filesOf, FORMATS, madeUpSchool } from "@/lib/roster/school/made-up-exports";
import { expectAccessible } from "./support/accessible";
import { newDevice, newTeacher, signInAdmin, signInTeacher, tapPictures } from "./support/accounts";
import { call, makeAssignment, makeClass, makeStudents } from "./support/classes";
import { open } from "./support/open";
import { downloadCsv } from "./support/paper";
import { expect, test } from "./support/server";

const tag = { tag: "@school" };

test(
  "a school comes in by the page, again by the command, and goes on to a new year",
  tag,
  async ({ page, startServer }) => {
    const server = await startServer();
    await signInAdmin(page, server);
    const files = filesOf(FORMATS["OneRoster 1.2"](madeUpSchool(1, 3)));
    await open(page, `${server.url}/teach/admin/import`);
    await page
      .getByLabel("The export")
      .setInputFiles(
        files.map(({ name, bytes }) => ({ name, mimeType: "text/csv", buffer: Buffer.from(bytes) })),
      );
    await page.getByRole("checkbox", { name: "Room 5-0" }).uncheck();
    await expect(page.getByRole("list", { name: "Changes" })).toContainText("New students: 15");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await expect(page.getByLabel("Invitations")).toHaveValue(/t0-0@school\.example\thttp\S+\/welcome#/);

    const folder = path.join(server.dataDir, "export");
    fs.mkdirSync(folder);
    for (const { name, bytes } of files) fs.writeFileSync(path.join(folder, name), bytes);
    const lastLine = async () => JSON.parse((await server.run("import", folder)).trim().split("\n").at(-1)!);
    expect(await lastLine()).toMatchObject({ classes: 6, students: 18, teachers: 6, studentsAdded: 3 });
    expect(await lastLine()).toMatchObject({ changes: 0 });

    await open(page, `${server.url}/teach/admin`);
    await page.getByLabel("First day").fill("2090-02-06");
    await page.getByLabel("What (optional)").fill("Snow");
    await page.getByRole("button", { name: "Add to the calendar" }).click();
    await expect(page.getByRole("listitem").filter({ hasText: "Snow" })).toContainText("2090");

    await open(page, `${server.url}/teach/admin/new-year`);
    await page.getByRole("button", { name: "Start the new year…" }).click();
    await expect(page.getByRole("dialog")).toContainText("Children who move up: 15. Children who leave: 3");
    await page.getByRole("dialog").getByRole("button", { name: "Start the new year" }).click();
    await expect(page.getByText("0 of 15 children practiced")).toBeVisible();
    await expectAccessible(page);
    const rows = await downloadCsv(page.getByRole("link", { name: "Download CSV" }));
    expect(
      rows.filter(({ Row }) => Row === "grade").map(({ Grade, Children }) => `${Grade}:${Children}`),
    ).toEqual(["1:3", "2:3", "3:3", "4:3", "5:3"]);
  },
);

test(
  "an assignment's link leads a child of two classes through sign-in to that work",
  tag,
  async ({ page, browser, server }) => {
    await signInTeacher(page, server);
    const [room, group] = [await makeClass(page), await makeClass(page, { name: "Support" })];
    const [ana] = await makeStudents(page, room.id, ["Ana"]);
    await makeAssignment(page, room.id, { preset: "yacht" });
    await call(page, `/api/students/${ana.id}/enroll`, { classId: group.id });
    const { id } = await makeAssignment(page, group.id, { preset: "make5" });
    await open(page, `/teach/classes/${group.id}/assignments/${id}`);
    const link = await page.getByRole("textbox", { name: /link/i }).inputValue();

    const device = await newDevice(browser, server);
    await open(device, link);
    await device.getByRole("button", { name: "Ana", exact: true }).click();
    await tapPictures(device, ana.pictures);
    await expect(device.locator("[data-next]")).toContainText("Make 5");
    await expect(device.getByRole("button", { name: /Yacht/ }).first()).toBeVisible();
    await device.context().close();
  },
);

test("a teacher's deep link survives sign-in", tag, async ({ page, server }) => {
  const { user, email, password } = await newTeacher(server);
  const { id } = await user.call("POST", "/api/classes", { name: "Owls", timeZone: "UTC" });
  const address = `/teach/classes/${id}/week?week=2026-03-02`;
  await open(page, address);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(address);
});
