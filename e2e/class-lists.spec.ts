// Every name here is made up.
import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { signInTeacher } from "./support/accounts";
import { makeClass, makeStudents } from "./support/classes";
import { expect, test } from "./support/server";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function preview(page: Page, classId: string, lines: string[]) {
  await page.goto(`/teach/classes/${classId}/import`, { waitUntil: "networkidle" });
  await page.getByLabel("Paste names").fill(lines.join("\n"));
  await button(page, "Preview").click();
}

test("a changed list asks who is who, and a double is merged after a preview @teacher", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  const room = await makeClass(page);
  await makeStudents(page, room.id, ["Ben Okafor", "Ida Holm", "Wren Fox"]);
  await preview(page, room.id, ["Name,ID", "Benjamin Okafor,48207", "Ida Holm,"]);
  await expect(page.getByText("staying in the class: Ben Okafor, Wren Fox")).toBeVisible();
  await expect(page.getByText("Is this Ben Okafor?")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Line 2, Benjamin Okafor").selectOption("Another child: add");
  await button(page, "Add 1 student").click();
  await expect(page.getByRole("heading", { name: "1 student added" })).toBeVisible();

  await page.goto(`/teach/classes/${room.id}/students`, { waitUntil: "networkidle" });
  await button(page, "Merge two records").click();
  await page.getByLabel("Record to keep").selectOption("Ben Okafor");
  await page.getByLabel("other record").selectOption("Wren Fox");
  await expect(page.getByText("These may be two children. Their names differ.")).toBeVisible();
  await page.getByLabel("other record").selectOption("Benjamin Okafor");
  await expect(page.getByRole("row", { name: /^ID/ }).getByRole("cell")).toHaveText([
    "None",
    "48207",
    "48207",
  ]);
  await expectAccessible(page);
  await button(page, "Merge").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("rowheader")).toHaveText(["Ben Okafor", "Ida Holm", "Wren Fox"]);
});

test("the adults of a user file with no roles are marked, and the rest are added at once @teacher", async ({
  page,
  server,
}) => {
  await signInTeacher(page, server);
  const room = await makeClass(page);
  await preview(page, room.id, [
    "sourcedId,username,givenName,familyName",
    "14,al,Al,Ash",
    "71,ida,Ida,Holm",
    "72,wren,Wren,Fox",
  ]);
  await page.getByLabel("Line 2, Al Ash").selectOption("Not a student: skip");
  await expect(page.getByText("2 to decide")).toBeVisible();
  await expectAccessible(page);
  await button(page, "The rest are students").click();
  await button(page, "Add 2 students").click();
  await expect(page.getByRole("heading", { name: "2 students added" })).toBeVisible();
});
