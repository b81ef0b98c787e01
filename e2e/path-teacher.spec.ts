import fs from "node:fs";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { signInTeacher } from "./support/accounts";
import { call, makeClass, makeStudents } from "./support/classes";
import { open } from "./support/open";
import { expect, test } from "./support/server";

const NAMES =
  "Ada Ben Camila Dev Eli Fatima Gus Hana Isaac Jade Kofi Lena Mateo Nora Omar Priya Quinn Rosa Sam Tariq Uma Victor Willow Xavi Yara Zeke Amara Bruno Chloe Diego";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test("a teacher starts the path with one button, sees thirty children at once, and steers one @path", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await signInTeacher(page, server);
  const { id } = await makeClass(page);
  const base = `/teach/classes/${id}`;
  const [, ...others] = await makeStudents(page, id, NAMES.split(" "));
  const childrenIn = (name: string) => page.getByRole("list", { name, exact: true }).getByRole("link");

  await test.step("the path is the first choice", async () => {
    await open(page, base);
    await link(page, "Start the path").click();
    await page.getByRole("radio", { name: "Kindergarten" }).check();
    await expect(page.getByText("the last stage is 5 (Taking from 10)")).toBeVisible();
    await expect(button(page, "Assign")).toHaveCount(0);
    await expectAccessible(page);
    await button(page, "Start the path").click();
    await expect(childrenIn("Not started")).toHaveCount(30);
  });

  await test.step("one child is moved, held and given supports", async () => {
    await link(page, "Ada").click();
    await expect(page.getByText("Ada has not started the path")).toBeVisible();
    await button(page, "Move…").click();
    await page.getByLabel("Stage", { exact: true }).selectOption("7 (Across ten)");
    await expect(page.getByText("This also becomes their last stage.")).toBeVisible();
    await button(page, "Move").click();
    await expect(page.getByText(/moved to stage 7 .* by a teacher .* knows 0 of its 12/)).toBeVisible();
    await button(page, "Hold here").click();
    await expect(page.getByText("Ada is held at stage 7")).toBeVisible();
    await expect(page.getByTitle(/: Not asked$/)).toHaveCount(210);
    await page.getByLabel("No “quick”").check();
    await expect(page.getByRole("list", { name: "Key" })).not.toContainText("Quick");
    await expectAccessible(page);
  });

  await test.step("the picture holds the whole class, on a laptop and on a phone", async () => {
    for (const [at, other] of others.entries()) {
      await call(page, `/api/students/${other.id}/path`, { stage: 1 + (at % 5) }, "PATCH");
    }
    await open(page, base);
    await expect(childrenIn("Stage 7")).toHaveText("Ada held");
    await expect(childrenIn("Stage 1")).toHaveCount(6);
    await expect(page.locator("section", { hasText: "Sixes to nines" })).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 360, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });

  await test.step("the minutes change, and the facts download", async () => {
    await link(page, "Days and settings").click();
    await expect(page.getByRole("row", { name: /^Ada .*0 of 2 steps/ })).toBeVisible();
    await link(page, "Edit").click();
    await page.getByRole("radio", { name: "15 minutes" }).check();
    await button(page, "Save").click();
    await expect(page.getByText("15 minutes a day · Whole class")).toBeVisible();
    await open(page, `${base}/export`);
    const download = page.waitForEvent("download");
    await button(page, "Download One row a fact").click();
    expect(fs.readFileSync(await (await download).path(), "utf8")).toContain("Student ID,Fact,State");
  });

  await test.step("Stepping Stones is also assigned alone", async () => {
    await open(page, `${base}/assignments/new`);
    await page.getByRole("radio", { name: "Times stones" }).check();
    await expect(page.getByLabel("How they play")).toHaveCount(0);
    await page.getByLabel("Stage 12:").uncheck();
    await button(page, "Assign").click();
    await expect(page.getByRole("link", { name: /20 stones from stages 10 and 11/ })).toBeVisible();
  });
});
