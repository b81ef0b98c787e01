import type { Locator, Page } from "@playwright/test";
import { encode } from "uqr";
import { signature } from "@/lib/server/accounts/signature";
import { newDevice, PASSWORD, signInByTapping } from "./support/accounts";
import { Player } from "./support/play";
import { barOf, figure, partsOf, rowOf, tile, type Count } from "./support/reports";
import { expect, test } from "./support/server";
import { openTab } from "./support/tabs";

type Counts = Player["counts"];

const SECRET = "a-secret-that-only-the-story-ever-uses";

const plus = (a: Count, b: Count) => ({ right: a.right + b.right, asked: a.asked + b.asked });
const together = (a: Counts, b: Counts) => ({
  ...a,
  ...plus(a, b),
  adding: plus(a.adding, b.adding),
  finding: plus(a.finding, b.finding),
  rules: plus(a.rules, b.rules),
});

async function assign(teacher: Page, preset: string) {
  await teacher.getByRole("radio", { name: preset, exact: true }).check();
  await teacher.getByLabel("Games", { exact: true }).fill("1");
  await teacher.getByRole("button", { name: "Assign", exact: true }).click();
  await teacher.waitForURL("**/assignments");
}

async function showCard(teacher: Page, name: string) {
  await teacher.getByRole("button", { name: `Show card of ${name}` }).click();
  return teacher.getByRole("dialog", { name });
}

/** With no camera, the link is worked out from the server's secret and checked against the card, square by square. */
async function scan(card: Locator, url: string, studentId: string) {
  process.env.AUTH_SECRET = SECRET;
  const link = `${url}/card#${studentId}.${signature("card", `${studentId}:1`)}`;
  const { data } = encode(link, { ecc: "M", border: 2 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  await expect(card.locator("[shape-rendering] path")).toHaveAttribute("d", squares.join(""));
  return link;
}

/** Plays the two assignments, Sevens first, and returns what was answered in each. */
async function playBoth(page: Page, wrongAt: number[], hint: boolean) {
  const games = [];
  for (const firstKind of ["findGroup", "scoreCategory"] as const) {
    const player = new Player(page, { wrongTries: (_, index) => (wrongAt.includes(index) ? 1 : 0) });
    await player.startNext();
    expect(await player.playUntil(firstKind)).not.toBeNull();
    if (hint) await player.askForHint();
    games.push(await player.playToEnd());
    await player.button("exit").click();
    await page.waitForURL("**/home");
  }
  return { sevens: games[0]!, yacht: games[1]!, both: together(games[0]!, games[1]!) };
}

async function expectTiles(page: Page, counts: Counts) {
  await expect(tile(page, "Adding")).toContainText(figure(counts.adding));
  await expect(tile(page, "All prompts")).toContainText(figure(counts));
  for (const [name, count] of [
    ["Finding", counts.finding],
    ["Rules", counts.rules],
  ] as const) {
    if (count.asked > 0) await expect(tile(page, name)).toContainText(figure(count));
    else await expect(tile(page, name)).toHaveCount(0);
  }
}

async function expectRow(page: Page, name: string, counts: Counts) {
  await expect(barOf(page, name)).toContainText(figure(counts.adding));
  const cells = await partsOf(page, name);
  const asked = [counts.adding, counts, counts.finding, counts.rules].filter((count) => count.asked > 0);
  await expect(cells).toHaveText(asked.map(figure));
}

test("a class plays both games, and the teacher sees exactly what each child did @main @package", async ({
  browser,
  startServer,
}) => {
  test.setTimeout(280_000);
  const server = await startServer({ env: { AUTH_SECRET: SECRET }, firstStart: true });
  const teacher = await newDevice(browser, server);
  const [adasDevice, bensDevice] = [await newDevice(browser, server), await newDevice(browser, server)];

  await test.step("the printed link makes a teacher, who makes a class and pastes in names", async () => {
    await teacher.goto(server.setupLink);
    expect(new URL(teacher.url()).hostname).not.toMatch(/^(localhost|127\.)/);
    await teacher.getByLabel("Your name").fill("Tess Teacher");
    await teacher.getByLabel("Email").fill("tess@school.test");
    await teacher.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await teacher.getByRole("button", { name: "Create account" }).click();
    await teacher.waitForURL("**/teach", { waitUntil: "networkidle" });
    await teacher.getByLabel("Class name").fill("Room 12");
    await teacher.getByRole("button", { name: "Create class" }).click();
    await teacher.getByLabel("Paste names").fill("Ada Moreno\nOkafor, Ben\nCleo Park");
    await teacher.getByRole("button", { name: "Preview" }).click();
    await teacher.getByRole("button", { name: "Add 3 students" }).click();
    await expect(teacher.getByRole("heading", { name: "3 students added" })).toBeVisible();
  });

  await test.step("the teacher assigns both games", async () => {
    await teacher.getByRole("link", { name: "Assign work" }).click();
    await assign(teacher, "Classic Sevens");
    await teacher.getByRole("link", { name: "New assignment" }).click();
    await assign(teacher, "Yacht");
  });

  await test.step("Ada signs in with her pictures, and Ben with his card", async () => {
    await openTab(teacher, "Set up");
    const bensPage = await teacher
      .getByRole("link", { name: /Ben Okafor/ })
      .first()
      .getAttribute("href");
    await openTab(teacher, "Set up", "Cards");
    const adasCard = await showCard(teacher, "Ada Moreno");
    const code = await adasCard.locator("strong").last().innerText();
    const pictures = await adasCard
      .locator("[role=img]:not([shape-rendering])")
      .evaluateAll((images) => images.map((image) => image.getAttribute("aria-label")!));
    await teacher.keyboard.press("Escape");
    await signInByTapping(adasDevice, code, "Ada", pictures);

    const bensId = /students\/([\w-]+)/.exec(bensPage!)![1]!;
    await bensDevice.goto(await scan(await showCard(teacher, "Ben Okafor"), server.url, bensId));
    await bensDevice.waitForURL("**/home");
    await teacher.keyboard.press("Escape");
  });

  const [ada, ben] = await test.step("they play both games to the end", () =>
    Promise.all([playBoth(adasDevice, [2], true), playBoth(bensDevice, [0, 1, 4], false)]));
  // In each game Ada asked for one hint and missed one prompt, and Ben missed three.
  expect([ada, ben].map(({ both }) => both.asked - both.right)).toEqual([4, 6]);
  expect([ada, ben].map(({ yacht }) => yacht.asked)).toEqual([12, 12]);

  async function expectReports() {
    await expectTiles(teacher, together(ada.both, ben.both));
    await expectRow(teacher, "Ada Moreno", ada.both);
    await expectRow(teacher, "Ben Okafor", ben.both);
    await expect(barOf(teacher, "Cleo Park")).not.toContainText("%");
    const { right, asked } = ben.both.adding;
    await expect(barOf(teacher, "Ben Okafor").locator("[data-bar]")).toHaveAttribute(
      "style",
      new RegExp(`width: ?${Math.round((100 * right) / asked)}%`),
    );
    for (const title of ["Classic Sevens", "Yacht"]) {
      await expect(rowOf(teacher, "Completion of assignments", title)).toContainText("2 of 3 done");
    }

    await teacher.getByRole("button", { name: "Filters" }).click();
    await teacher.getByLabel("Game", { exact: true }).selectOption("Yacht");
    await expectRow(teacher, "Ben Okafor", ben.yacht);
    await teacher.getByLabel("Game", { exact: true }).selectOption("All games");
    await teacher.getByLabel("Assignment", { exact: true }).selectOption("Classic Sevens");
    await expectRow(teacher, "Ada Moreno", ada.sevens);
    await teacher.getByLabel("Assignment", { exact: true }).selectOption("All work");
    await expectRow(teacher, "Ada Moreno", ada.both);

    await barOf(teacher).getByRole("link", { name: "Ada Moreno" }).click();
    await expect(teacher.getByRole("heading", { name: "Ada Moreno" })).toBeVisible();
    await expectTiles(teacher, ada.both);
    const kinds = "Accuracy by kind of prompt";
    await expect(rowOf(teacher, kinds, "Find a group").getByRole("link")).toContainText(
      figure(ada.sevens.finding),
    );
    await expect(rowOf(teacher, kinds, "Score the category").getByRole("link")).toContainText(
      figure(ada.yacht),
    );
    await expect(rowOf(teacher, "Latest games", "Classic Sevens").locator("td a")).toContainText(
      figure(ada.sevens),
    );
    const misses = teacher.getByRole("list", { name: "Recent wrong answers" }).getByRole("listitem");
    await expect(misses).toHaveCount(4);
    await expect(misses.filter({ hasText: "Asked for a hint first" })).toHaveCount(2);
    await expect(misses.getByRole("img", { name: "Wrong:" })).toHaveCount(2);
  }

  await openTab(teacher, "This week");
  const dashboard = teacher.url();
  await test.step("the dashboard and Ada's page show exactly that", expectReports);

  await test.step("and the same after a restart", async () => {
    await server.restart();
    await teacher.goto(dashboard);
    await expectReports();
  });
  await Promise.all([teacher, adasDevice, bensDevice].map((page) => page.context().close()));
});
