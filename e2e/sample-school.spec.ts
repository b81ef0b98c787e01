import fs from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { HttpUser } from "@/tools/http-user";
import { freePort } from "@/tools/scripts/launch";
import { expectAccessible } from "./support/accessible";
import { becomeUser } from "./support/accounts";
import { open } from "./support/open";
import { downloadCsv, expectPages } from "./support/paper";
import { barOf, rowOf, tile } from "./support/reports";
import { expect, Server, test } from "./support/server";
import { openTab } from "./support/tabs";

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
    await openTab(page, view === "Skills and speed" ? "Growth" : "Groups", view);
    await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
  }

  test("the dashboard's filters are kept in the address, and its figures lead to their prompts", async ({
    page,
  }) => {
    await page.getByText("Show as a table").click();
    await expect(page.getByRole("table", { name: "Class accuracy over time" })).toBeVisible();
    await expectAccessible(page);

    await page.getByRole("button", { name: "Filters" }).click();
    await page.getByLabel("Assignment", { exact: true }).selectOption("Assigned work only");
    await page.getByLabel("Dates").selectOption("Last 30 days");
    await expect(page).toHaveURL(/assignment=assigned&from=\d{4}/);
    await page.reload();
    await expect(page.getByLabel("Assignment", { exact: true })).toHaveValue("assigned");
    await expectPromptsBehind(barOf(page, "Clara Voss").getByRole("link").last());

    await page.getByLabel("Dates").selectOption("Choose dates");
    await page.getByLabel("From").fill("2001-01-01");
    await page.getByLabel("To", { exact: true }).fill("2001-01-31");
    await page.getByRole("button", { name: "Show these dates" }).click();
    await page.getByRole("link", { name: "Clear the filters" }).click();
    await expect(tile(page, "Adding")).toBeVisible();
  });

  test("every child is on the dashboard's first screen, and a phone's has what to know", async ({ page }) => {
    for (const bar of await barOf(page).all()) await expect(bar).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(page.locator("[data-topic]").nth(1)).toBeInViewport({ ratio: 1 });
    // The charts take their new width a moment after the page does.
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("children who share a difficulty get the fitting practice in one click", async ({ page }) => {
    await openSkills(page, "Small groups", "Small groups for tomorrow");
    await expectAccessible(page);
    const group = page.getByRole("article").first();
    const members = await group.getByRole("listitem").count();
    await expectPromptsBehind(group.getByRole("link", { name: / of / }).first());

    await group.getByRole("button", { name: "Assign practice for this" }).click();
    await expect(group.getByRole("link", { name: "See assignments" })).toBeFocused();
    await page.reload();
    await expect(group.getByRole("status")).toContainText("Assigned");
    await openTab(page, "This week");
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
    await openSkills(page, "Skills and speed", "Growth within a skill");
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

test.describe("each job of the week is at most three clicks from the first page @week", () => {
  const click = (page: Page, name: string | RegExp) =>
    page.getByRole("link", { name, exact: true }).first().click();

  test.beforeEach(async ({ page }) => {
    await becomeUser(page, teacher);
    await open(page, `${school.url}/teach`);
    await page.getByRole("link", { name: "Sample grade 2" }).click();
    await expect(barOf(page)).toHaveCount(16);
  });

  test("Monday and Friday", async ({ page }) => {
    await expect(page.getByRole("navigation", { name: "Class" }).getByRole("link")).toHaveCount(5);
    await expect(page.locator("[data-topic=practice]")).toContainText("Jonah did not practice last week.");
    await expect(page.locator("[data-topic=stuck]")).toContainText(/Lena.* on [A-Z]/);
    await expect(page.locator("[data-topic=guessing]")).toContainText(
      /Emeka seems to be guessing\. \d+ of the last \d+/,
    );
    await expect(page.locator("[data-topic=movedOn]")).toContainText(/moved on since/);
    await expectAccessible(page);

    await click(page, "See week");
    await expect(page.getByRole("table").locator("tbody tr").first()).toContainText("Jonah Webb00");
    await expectAccessible(page);
    await expectPages(page, 1);
    const [row] = await downloadCsv(page.getByRole("link", { name: "Download CSV" }));
    const cells = rowOf(page, "Minutes and days", `${row["First name"]} ${row["Last name"]}`).locator("td");
    expect((await cells.allInnerTexts()).slice(0, 2)).toEqual([row["Days practiced"], row.Minutes]);
    await expect(cells.getByRole("link")).toContainText(
      `${row["Arithmetic right first try"]} of ${row["Arithmetic asked"]}`,
    );
    await expectPromptsBehind(cells.getByRole("link"));
  });

  test("the lesson, and a substitute", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await click(page, "Lesson");
    await expect(page.getByRole("button", { name: "Eyes on me" })).toBeInViewport({ ratio: 1 });
    for (const name of ["Projector", "Tables", "Set up"])
      await expect(page.getByRole("link", { name })).toBeInViewport({ ratio: 1 });
    await click(page, "For a substitute");
    await expect(page.getByRole("article")).toContainText(
      /The path: about 5 minutes.*Sit for a minute with .*Lena/,
    );
    await expectPages(page, 1);
  });

  test("a small group", async ({ page }) => {
    await page.locator("[data-topic=group]").getByRole("link").click();
    const group = page.getByRole("article").first();
    await expect(group).toContainText("Five minutes with real dice.");
    const children = await group.getByRole("listitem").count();
    expect(children).toBeLessThanOrEqual(4);
    await click(page, "Worksheet");
    // The groups' page has these words too.
    await expect(page.getByRole("link", { name: "Other problems" })).toBeVisible();
    await expect(page.getByRole("article").last()).toContainText(
      /Five minutes with real dice|dados de verdad/,
    );
    await expectPages(page, children + 1);
  });

  test("a parents' evening", async ({ page }) => {
    await click(page, "Print");
    await page.getByRole("button", { name: "Show reports" }).click();
    const sheetOf = (name: string) => page.getByRole("article").filter({ hasText: name });
    await expect(sheetOf("Lena Sorrel")).toContainText(
      /Working on.*step \d.*Checkup: Adding within 20\d+ of 20 right/,
    );
    await expect(sheetOf("Gael Ibarra")).toContainText(/Al inicio.*Trabaja en.*Cinco minutos/);
    await expectPages(page, 16);
  });

  test("a support meeting", async ({ page }) => {
    await click(page, "Lena Sorrel");
    await click(page, "Aim and notes");
    const sheet = page.getByRole("article");
    await expect(sheet).toContainText(
      /Aim: 18 right of 20.*baseline of 8\. \d+ results in a row are below.*Made-up note.*not a normed test/,
    );
    await expect(sheet.locator("[data-aim-chart] .recharts-line-dots g[transform]")).toHaveCount(14);
    await expectAccessible(page);
    await expectPages(page, 1);
    const rows = await downloadCsv(page.getByRole("link", { name: "Download CSV" }));
    const values = rows.filter((row) => row.Row.endsWith("result")).map((row) => row.Value);
    await expect(sheet.getByRole("list", { name: "Results" }).locator("strong")).toHaveText(values);

    await click(page, "Growth");
    await expect(rowOf(page, "Before and after", "Jonah Webb")).toContainText("Absent");
    await expect(rowOf(page, "Before and after", "Cyrus Vale")).toContainText("on paper");
    await expect(rowOf(page, "Before and after", "Emeka Obi")).toContainText("Left after 5 of 20");
    await expectAccessible(page);
  });
});
