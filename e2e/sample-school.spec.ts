import fs from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { HttpUser } from "@/tools/http-user";
import { freePort } from "@/tools/scripts/launch";
import { expectAccessible } from "./support/accessible";
import { becomeUser } from "./support/accounts";
import { open } from "./support/open";
import { rowOf, tile } from "./support/reports";
import { expect, Server, test } from "./support/server";

let school: Server;
let teacher: HttpUser;

test.beforeAll(async () => {
  // Simulating the school takes minutes on a slow machine that runs other tests too.
  test.setTimeout(420_000);
  // Nothing listens there, so the demo would fail if it used the real database's setting.
  const DATABASE_URL = `postgres://127.0.0.1:${await freePort()}/real`;
  school = new Server(await freePort(), { command: "demo", env: { DATABASE_URL } });
  await school.start();
  const [, email, password] = /Teacher: (\S+), password (\S+)/.exec(school.output)!;
  teacher = await new HttpUser(school).signIn("password", { email, password });
});
test.afterAll(() => school.dispose());

test("the demo keeps apart from the real data, and its printed sign-in works @package", async () => {
  expect(fs.readdirSync(school.dataDir)).toEqual(["demo"]);
  expect(school.output).toContain("made-up");
  expect(await (await teacher.send("GET", "/teach")).text()).toContain("Sample grade 1");
});

const promptsOf = (page: Page) => page.getByRole("list", { name: "Prompts" }).getByRole("listitem");

/** Follows a figure, and checks that its count is that of the prompts listed, on all their pages. */
async function expectPromptsBehind(link: Locator) {
  const page = link.page();
  const [, right, asked] = /(\d+) of (\d+)/.exec((await link.textContent())!)!;
  const from = page.url();
  await link.click();
  await expect(
    page.getByText(new RegExp(`^Right first try: \\d+% \\(${right} of ${asked}\\)`)),
  ).toBeVisible();
  const rows: string[] = [];
  const older = page.getByRole("link", { name: "Older prompts" });
  for (;;) {
    rows.push(...(await promptsOf(page).filter({ hasNotText: "Not counted" }).allTextContents()));
    if ((await older.count()) === 0) break;
    await page.goto((await older.evaluate((anchor: HTMLAnchorElement) => anchor.href))!);
  }
  expect(rows).toHaveLength(Number(asked));
  expect(rows.filter((row) => row.includes("Right first try"))).toHaveLength(Number(right));
  await open(page, from);
}

test.describe("in the sample school @teacher", () => {
  test.beforeEach(async ({ page }) => {
    await becomeUser(page, teacher);
    await open(page, `${school.url}/teach`);
    await page.getByRole("link", { name: "Sample grade 1" }).click();
    await expect(tile(page, "Adding")).toBeVisible();
  });

  async function openSkills(page: Page, view: string, heading: string) {
    await page.getByRole("link", { name: "Plan small groups" }).click();
    await page.getByRole("navigation", { name: "Skills" }).getByRole("link", { name: view }).click();
    await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
  }

  test("the dashboard's filters are kept in the address, and its figures lead to their prompts", async ({
    page,
  }) => {
    await page.getByText("Show as a table").click();
    await expect(page.getByRole("table", { name: "Class accuracy over time" })).toBeVisible();
    await expectAccessible(page);

    await page.getByLabel("Assignment", { exact: true }).selectOption("Assigned work only");
    await page.getByLabel("Dates").selectOption("Last 30 days");
    await expect(page).toHaveURL(/assignment=assigned&from=\d{4}/);
    await page.reload();
    await expect(page.getByLabel("Assignment", { exact: true })).toHaveValue("assigned");
    await expectPromptsBehind(rowOf(page, "Accuracy for each student", "Clara Voss").locator("td a").first());

    await page.getByLabel("Dates").selectOption("Choose dates");
    await page.getByLabel("From").fill("2001-01-01");
    await page.getByLabel("To", { exact: true }).fill("2001-01-31");
    await page.getByRole("button", { name: "Show these dates" }).click();
    await page.getByRole("link", { name: "Clear the filters" }).click();
    await expect(tile(page, "Adding")).toBeVisible();
  });

  test("the children who need help most are on the dashboard's first screen", async ({ page }) => {
    const names = page.getByRole("table", { name: "Accuracy for each student" }).getByRole("rowheader");
    await expect(names.nth(4)).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(names.nth(1)).toBeInViewport({ ratio: 1 });
    // The charts take their new width a moment after the page does.
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("children who share a difficulty get the fitting practice in one click", async ({ page }) => {
    await openSkills(page, "Groups and levels", "Small groups for tomorrow");
    await expectAccessible(page);
    const group = page.getByRole("article").first();
    const members = await group.getByRole("listitem").count();
    await expectPromptsBehind(group.getByRole("link", { name: / of / }).first());

    await group.getByRole("button", { name: "Assign practice for this" }).click();
    await expect(group.getByRole("link", { name: "See assignments" })).toBeFocused();
    await page.reload();
    await expect(group.getByRole("status")).toContainText("Assigned");
    await page.getByRole("link", { name: "Progress" }).click();
    const newest = page.getByRole("table", { name: "Completion of assignments" }).locator("tbody tr").first();
    await expect(newest).toContainText("3 games Practice dice");
    await expect(newest).toContainText(`0 of ${members} done`);
  });

  test("a repeated mistake has examples and an idea, and leads to the replay of one", async ({ page }) => {
    await openSkills(page, "Mistakes", "Repeated mistakes");
    await expectAccessible(page);
    const mistake = page.getByRole("article", { name: "Gives the target instead of the missing partner" });
    await expect(mistake.getByRole("img", { name: "Wrong:" })).toHaveCount(2);
    await expect(mistake).toContainText("hide some under a cup");
    await expect(
      page.getByRole("article", { name: "No clear pattern" }).getByRole("link").first(),
    ).toBeVisible();
    const child = mistake.getByRole("link").first();
    const times = Number(/×(\d+)/.exec(await child.innerText())![1]);
    await child.click();
    await expect(page.getByText(new RegExp(`^${times} prompts`))).toBeVisible();
    await expect(promptsOf(page)).toHaveCount(Math.min(times, 50));
    await expectAccessible(page);

    const prompt = promptsOf(page).filter({ hasText: "Missed in" }).first();
    const question = await prompt.getByText(/how many more/).innerText();
    await prompt.getByRole("link", { name: "Replay" }).click();
    await expect(page.getByText("Hint 1 of 3", { exact: true })).toBeVisible();
    await expect(page.getByRole("paragraph").filter({ hasText: question })).toBeVisible();
    await expectAccessible(page);
    const step = Number(await page.getByRole("slider").inputValue());
    await page.getByRole("button", { name: "Next", exact: true }).click();
    await expect(page.getByRole("slider")).toHaveValue(String(step + 1));
    await page.getByRole("slider").press("Home");
    await expect(page.getByRole("list", { name: "Steps" }).locator("[aria-current]")).toContainText("rolled");
  });

  test("the map of facts leads to each fact's prompts", async ({ page }) => {
    await openSkills(page, "Facts", "Facts");
    await expectAccessible(page);
    await page.getByRole("link", { name: /^4 \+ 6: Known by \d+ of the \d+ who were asked/ }).click();
    await expect(page.getByRole("heading", { name: "Whole class: 4 + 6" })).toBeVisible();
    await expect(promptsOf(page).first()).toBeVisible();
  });

  test("growth and speed are shown for a chosen skill, for the class and for a student", async ({ page }) => {
    await openSkills(page, "Growth and speed", "Growth within a skill");
    await page.getByLabel("Skill", { exact: true }).selectOption("Adding within 20");
    await expect(page.getByRole("heading", { name: "Accuracy and speed: Adding within 20" })).toBeVisible();
    await expectAccessible(page);
    const row = page.getByRole("table", { name: "Accuracy and speed" }).locator("tbody tr").first();
    await expect(row).toContainText(/\d s/);
    await page.getByText("Show as a table").click();
    const weeks = page.getByRole("table", { name: "Growth within a skill" });
    const [firstDay] = (await weeks.locator("tbody th").first().textContent())!.split(" to ");
    await expect(page.getByText(/^By week, /)).toContainText(`By week, ${firstDay} to`);
    await expectPromptsBehind(row.locator("td a"));

    await row.getByRole("link").first().click();
    await expect(page.getByRole("heading", { name: "Recent wrong answers" })).toBeVisible();
    await expect(page.getByRole("combobox", { name: "Skill" })).toHaveValue("addWithin20");
    await expectAccessible(page);
    await expectPromptsBehind(rowOf(page, "Accuracy by kind of prompt", "Missing partner").getByRole("link"));
  });
});
