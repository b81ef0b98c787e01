import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { signInChild, signInTeacher } from "./support/accounts";
import { makeAssignment, makeClass, makeStudents } from "./support/classes";
import { Player } from "./support/play";
import { expect, test, type Server } from "./support/server";

const PHONE = { width: 360, height: 640 };
const CHROMEBOOK = { width: 1366, height: 650 };

/** Signs in a child whose one assignment has real dice, so that the test chooses the faces. */
async function signIn(page: Page, server: Server, assignment: object, locale = "en") {
  await signInTeacher(page, server);
  const { id } = await makeClass(page, { locale });
  const [student] = await makeStudents(page, id, ["Mia Lopez"]);
  await makeAssignment(page, id, { dice: "real", ...assignment });
  await signInChild(page, server, student!);
}

async function sitDown(page: Page, server: Server, assignment: object, locale?: string) {
  await signIn(page, server, assignment, locale);
  await page.goto("/home");
  const player = new Player(page);
  await player.startNext();
  return player;
}

async function expectAccessible(page: Page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  expect((await new AxeBuilder({ page }).withTags(tags).analyze()).violations).toEqual([]);
}

/** The hint shows these words and this picture, accessibly, and whole on the smallest screens. */
async function expectHint(page: Page, step: number, picture: string, words: string) {
  const hint = page.locator(`[data-hint="${step}"]`);
  await expect(hint).toContainText(words);
  await expect(hint.locator(`[data-picture="${picture}"]`)).toBeVisible();
  for (const screen of [CHROMEBOOK, PHONE]) {
    await page.setViewportSize(screen);
    await expect.soft(hint).toBeInViewport({ ratio: 0.99 });
  }
  for (const target of await hint.getByRole("button").all()) {
    const { width, height } = (await target.boundingBox())!;
    expect.soft(Math.min(width, height)).toBeGreaterThanOrEqual(48);
  }
  await expectAccessible(page);
  return hint;
}

const answer = (player: Player, entered: number | number[]) => player.act(() => player.send(entered));

test.describe("hints", { tag: "@tutor" }, () => {
  test.use({ reducedMotion: "reduce" });

  test("take a child through a group, none left, a sum and a missing partner", async ({ page, server }) => {
    const player = await sitDown(page, server, { preset: "firstSevens" });
    await player.throwDice([5, 3, 4, 3]);

    await answer(player, [0, 1]);
    await expectHint(page, 1, "compare", "Your dice make 8. We need 7.");
    await answer(player, []);
    let hint = await expectHint(page, 2, "fillTarget", "Can they fill exactly 7 boxes?");
    await hint.getByRole("button", { name: "Try die 3, showing 4" }).click();
    await expect(hint).toContainText("3 boxes are empty.");
    await hint.getByRole("button", { name: "Try die 2, showing 3" }).click();
    await expect(hint).toContainText("The boxes are just full.");
    const chosen = page.locator("[data-tray] [aria-pressed=true]");
    await expect(chosen).toHaveCount(2);
    while ((await chosen.count()) > 0) await chosen.first().click();
    await answer(player, [0, 2]);
    await expectHint(page, 3, "group", "3 and 4 make 7.");
    await answer(player, [1, 2]);

    await player.askForHint();
    await expectHint(page, 1, "wanted", "Does another one make 7 with it?");
    await player.askForHint();
    await player.askForHint();
    await expectHint(page, 3, "noGroup", "No two dice make 7.");
    await answer(player, []);

    await answer(player, 53);
    await expectHint(page, 1, "cue", "Put the dice together.");
    await answer(player, 7);
    await page.reload();
    await player.ready();
    hint = await expectHint(page, 2, "countPips", "Tap to count each dot.");
    await hint.getByRole("button", { name: "Count a dot on die 1" }).click({ clickCount: 2 });
    await hint.getByRole("button", { name: "Count a dot on die 2" }).press("Enter");
    await page.keyboard.press("Space");
    await expect(hint.locator("[aria-live]")).toHaveText("4");
    expect(await player.question()).toMatchObject({ tries: 2, hintStep: 2 });
    await answer(player, 9);
    await expectHint(page, 3, "numberLine", "Start at 5 and count on: 6, 7, 8. Now type 8.");
    await answer(player, 8);

    await answer(player, 7);
    await expectHint(page, 1, "missing", "We want 7 in all.");
    await answer(player, 12);
    await expectHint(page, 2, "partnerFrame", "count the empty boxes");
    await answer(player, 3);
    await expectHint(page, 3, "partnerFrame", "5 + 2 = 7. Now type 2.");
    await answer(player, 2);
    await expect(player.button("stop")).toBeVisible();
  });

  test("show the dice chosen on the table, follow their question, and leave no verdict beside new dice", async ({
    page,
    server,
  }) => {
    const player = await sitDown(page, server, { preset: "firstSevens" });
    await player.throwDice([5, 3, 5, 3]);
    await answer(player, [0, 1]);
    await answer(player, [0, 2]);
    const pressed = (place: string) =>
      page
        .locator(`${place} [aria-pressed]`)
        .evaluateAll((dice) => dice.map((die) => die.getAttribute("aria-pressed")));
    await expect.poll(() => pressed("[data-hint]")).toEqual(["false", "false", "false", "false"]);
    await page.locator("[data-tray] button").nth(1).click();
    await page.getByRole("button", { name: "Try die 3, showing 5" }).click();
    for (const place of ["[data-hint]", "[data-tray]"])
      await expect.poll(() => pressed(place)).toEqual(["false", "true", "true", "false"]);

    await page.reload();
    await player.ready();
    await answer(player, []);
    await answer(player, 5);
    const announcer = page.locator("[data-announcer]");
    const hint = "Use both numbers in the question, each just once.";
    await expect(announcer).toHaveText(`Not yet. ${hint}`);
    await page.reload();
    await player.ready();
    await expect(announcer).toContainText(`How many is that together? 5 plus 5. ${hint}`);

    for (let prompts = 0; prompts < 4; prompts++) await player.answerRightly();
    await expect(page.locator("[data-verdict=right]")).toBeVisible();
    await player.button("roll").click();
    await page.keyboard.press("6");
    await expect(page.locator("[data-tray] [data-empty]")).toHaveCount(3);
    expect(await page.locator("[data-verdict]").count()).toBe(0);
  });

  test("take a child through sums in steps, in Spanish", async ({ page, server }) => {
    const player = await sitDown(page, server, { preset: "make10" }, "es");
    await player.throwDice([9, 7, 5, 4]);
    await answer(player, []);

    await answer(player, 61);
    await expectHint(page, 1, "cue", "¿Qué cifra va primero?");
    await player.askForHint();
    await expectHint(page, 2, "tenFrames", "Un marco lleno tiene diez.");
    await player.askForHint();
    await expectHint(page, 3, "tenFrames", "Primero forma diez. 9 + 1 = 10. Luego 10 + 6 = 16.");
    await answer(player, 16);

    await player.askForHint();
    await player.askForHint();
    const hint = await expectHint(page, 2, "numberLine", "Empieza en 16.");
    await hint.getByRole("button", { name: "Saltar uno más" }).click();
    await expect(hint.locator("[aria-live]")).toHaveText("17");
    await player.askForHint();
    await expectHint(page, 3, "jumps", "16 + 4 = 20. Luego 20 + 1 = 21.");
  });

  test("take a child through equal groups, a pattern and a running total", async ({ page, server }) => {
    const player = await sitDown(page, server, { preset: "yachtWithTotals" });
    await player.throwDice([3, 4, 5, 5, 5]);
    await player.pick("fives");
    await answer(player, 22);
    await expectHint(page, 1, "shape", "Look for dice that show 5. Only those count.");
    await answer(player, 3);
    const hint = await expectHint(page, 2, "equalGroups", "Tap each die that shows 5.");
    await hint.getByRole("button", { name: "Try die 1, showing 3" }).click();
    await expect(hint).toContainText("That one does not count.");
    await answer(player, 10);
    await expectHint(page, 3, "jumps", "Count by 5s: 5, 10, 15.");
    await answer(player, 15);

    await player.throwDice([2, 2, 4, 4, 5]);
    await player.pick("fullHouse");
    await answer(player, 17);
    await expectHint(page, 1, "shape", "Check each die.");
    await player.askForHint();
    await expectHint(page, 2, "patternCheck", "If not, zero.");
    await player.askForHint();
    await expectHint(page, 3, "patternCheck", "Now type 0.");
    await answer(player, 0);

    await player.throwDice([6, 6, 6, 5, 4]);
    await player.pick("choice");
    await answer(player, 27);
    await answer(player, 32);
    await expectHint(page, 1, "cue", "Do they make a new ten?");
    await answer(player, 41);
    await expectHint(page, 2, "placeValue", "Count the tens, then the ones.");
    await answer(player, 43);
    await expectHint(page, 3, "jumps", "27 + 10 = 37. Then 37 + 5 = 42.");
  });
});

test(
  "hints take a child through times, a gap and taking away",
  { tag: "@path" },
  async ({ page, server }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const player = await sitDown(page, server, { preset: "littleYacht", rules: { times: true, gap: true } });
    await player.throwDice([6, 4, 6, 6, 6]);
    await player.pick("sixes");
    await expect(page.getByRole("heading", { name: "Tap each 6. How many points in Sixes?" })).toBeVisible();
    for (const die of await page.locator("[data-tray] button").all()) await die.click();
    await expect(page.locator("[data-tray] [aria-pressed=true]")).toHaveCount(4);
    await answer(player, 10);
    await expectHint(page, 1, "cue", "It means “groups of”.");
    await answer(player, 18);
    let hint = await expectHint(page, 2, "array", "Each row has 6.");
    for (const said of ["6", "12", "18", "The last row has 6. How many in all?"]) {
      await hint.getByRole("button", { name: "Count the next row" }).press("Enter");
      await expect(hint.locator("[aria-live]")).toHaveText(said);
    }
    await expect(hint).not.toContainText("24");
    await answer(player, 25);
    await expectHint(page, 3, "workedArray", "Double 6 is 12. Double 12 is 24.");
    await answer(player, 24);
    await expect(page.locator("[data-verdict=right]")).toContainText("4 × 6 = 24");

    await expect(page.getByRole("heading", { name: /^You have 24\. The score to beat is/ })).toBeVisible();
    await player.askForHint();
    await expectHint(page, 1, "cue", "Start at the smaller number.");
    await player.askForHint();
    hint = await expectHint(page, 2, "hopsUp", "Tap to jump from 24");
    await hint.getByRole("button", { name: "Make the next hop" }).click();
    await expect(hint.locator("[aria-live]")).toHaveText("6 more, to 30.");
    await player.askForHint();
    await expectHint(page, 3, "jumpsUp", "Jump from 24 to 30");

    await signIn(page, server, { preset: "takeAwayStonesPast10", dice: "fair" });
    await page.goto("/home");
    await player.startNext();
    await player.askForHint();
    await expectHint(page, 1, "cue", "Take the second away.");
    await player.askForHint();
    hint = await expectHint(page, 2, "crossOut", "Count what is left.");
    const part = Number(/cross out (\d)/.exec(await hint.innerText())![1]);
    await hint.getByRole("button", { name: "Cross out a dot" }).click({ clickCount: part + 1 });
    await expect(hint.locator("[data-crossed]")).toHaveCount(part);
    await player.askForHint();
    await expect(page.locator("[data-announcer]")).not.toContainText("−");
  },
);

test(
  "a child's garden shows their skills and their best score",
  { tag: "@tutor" },
  async ({ page, server }) => {
    await signIn(page, server, { preset: "make5", rules: { rounds: 2 } });
    await page.goto("/progress");
    await expect(page.getByText("Play a game to plant your first seed.")).toBeVisible();
    await expectAccessible(page);

    await page.getByRole("link", { name: "Play" }).click();
    const player = new Player(page, { throwDice: () => [2, 3, 4] });
    await player.startNext();
    await player.playToEnd();

    await page.goto("/progress");
    const skills = page.getByRole("list", { name: "My skills" });
    await expect(skills.getByRole("heading")).toHaveText(["Reading a die", "Making a number with two dice"]);
    await expect(skills.getByText("Just planted")).toHaveCount(2);
    await expect(page.getByRole("listitem").filter({ hasText: "Real dice" })).toContainText("Best score: 8");
    await expectAccessible(page);
  },
);
