import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { expect, ONE_ROUND, test } from "./support/play-class";
import { CLOUD, listen } from "./support/voice";

const REAL_DICE = { ...ONE_ROUND, dice: "real" };

async function expectFitForAChild(page: Page) {
  await expectAccessible(page);
  const small = await page
    .locator("button, a, input")
    .evaluateAll((targets) =>
      (targets as HTMLElement[])
        .filter(
          (target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 48,
        )
        .map((target) => target.outerHTML),
    );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test.describe("every child can play", { tag: "@tutor" }, () => {
  for (const assignment of [{ preset: "firstSevens", rules: { rounds: 2 } }, { preset: "littleYacht" }]) {
    test(`${assignment.preset} by keyboard alone, with the focus never lost`, async ({ room }) => {
      await room.assign(assignment);
      const ana = await room.signIn(room.ana, {
        keyboard: true,
        rolls: 2,
        wrongTries: (_, index) => (index === 1 ? 3 : 0),
      });
      await ana.startNext();
      while ((await ana.look()).phase !== "over") {
        await expect(ana.page.locator("main :focus")).toHaveCount(1);
        if (!(await ana.step())) await expect(ana.table).not.toHaveAttribute("data-phase", "watch");
      }
      await expect(ana.page.getByRole("heading", { name: /You scored/ })).toBeFocused();
      await ana.press(ana.button("exit"));
      await expect(ana.page.getByText("All done!")).toBeVisible();
    });
  }

  test("in Spanish, with no message missing", async ({ openRoom }) => {
    const room = await openRoom({ locale: "es" });
    await room.assign({ preset: "firstSevens", rules: { rounds: 1 }, dice: "real" });
    await room.assign({ preset: "littleYacht" });
    const ana = await room.signIn(room.ana, { wrongTries: (_, index) => (index < 5 ? 3 : 0) });
    const { page } = ana;
    const errors: string[] = [];
    page.on("console", (message) => message.text().includes("_MESSAGE") && errors.push(message.text()));
    const lastSaid = await listen(page);
    await expect(page.getByRole("heading", { name: "¡Hola, Ana!" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "es");

    await ana.startNext();
    await ana.throwDice([4, 3, 2, 6]);
    await page.getByRole("button", { name: "Leer en voz alta" }).click();
    expect(await lastSaid()).toEqual({
      text: "Toca dos dados que sumen 7. Si no se puede, toca No hay más.",
      voice: "spanish",
    });
    await ana.playToEnd();
    await expect(page.getByRole("heading", { name: "¡Anotaste 8!" })).toBeVisible();

    await ana.button("exit").click();
    await ana.startNext();
    await ana.playToEnd();
    await expect(page.getByText("preguntas resueltas")).toBeVisible();
    expect(errors).toEqual([]);
  });

  test("by ear: each prompt, verdict and hint is said by an on-device voice and announced", async ({
    room,
  }) => {
    await room.teacher.call("PATCH", `/api/students/${room.ana.id}`, {
      readAloud: "always",
      diceStyle: "numerals",
    });
    await room.assign(REAL_DICE);
    const ana = await room.signIn(room.ana);
    const lastSaid = await listen(ana.page);
    const expectSaid = (text: string) =>
      expect.poll(lastSaid).toEqual({ text: expect.stringContaining(text), voice: "english" });
    const announcer = ana.page.locator("[data-announcer]");
    await expectSaid("Hi, Ana! Tap the animal you want to be. Tap the big button");

    await ana.startNext();
    await ana.throwDice([4, 3, 6, 6, 5, 5]);
    await expect(ana.page.locator("[data-tray]")).toHaveText("436655");
    await expectSaid("Tap dice that make 7. If you cannot, tap None left.");
    await expect(announcer).toContainText("Dice: 4, 3, 6, 6, 5, 5.");

    await ana.act(() => ana.send([0, 2]));
    const hint = await ana.page.locator("[data-hint] > p").innerText();
    expect(hint).toMatch(/^Not yet\..*10/);
    await expectSaid(hint);
    await expect(announcer).toHaveText(hint);

    await ana.answerRightly();
    await expectSaid("You made 7! 4 plus 3 equals 7.");
    await expect(announcer).toContainText("4 plus 3 equals 7. Dice: 6, 6, 5, 5.");
  });

  test("with no on-device voice: nothing is said, and a first game shows an example", async ({ room }) => {
    await room.teacher.call("PATCH", `/api/students/${room.ana.id}`, { readAloud: "always" });
    await room.assign({ ...REAL_DICE, games: 2 });
    const ana = await room.signIn(room.ana);
    const lastSaid = await listen(ana.page, [CLOUD]);

    for (const examples of [1, 0]) {
      await ana.startNext();
      await ana.playUntil("findGroup");
      await expect(ana.page.locator("[data-example]")).toHaveCount(examples);
      await expect(ana.page.getByRole("button", { name: "Read aloud" })).toHaveCount(0);
      await ana.playToEnd();
      await ana.button("exit").click();
    }
    expect(await lastSaid()).toBeUndefined();
  });

  const SCREENS = {
    "a Chromebook": [1366, 650],
    "a phone": [360, 640],
    "a Chromebook zoomed to 200%": [683, 325],
  };
  for (const [screen, [width, height]] of Object.entries(SCREENS)) {
    test(`on ${screen}: every page is axe clean, with targets of 48 px and no sideways scrolling`, async ({
      room,
    }) => {
      await room.assign(REAL_DICE);
      await room.assign({ preset: "yacht" });
      const ana = await room.signIn(room.ana, {}, { viewport: { width, height }, reducedMotion: "reduce" });
      const { page } = ana;
      await listen(page);
      await expectFitForAChild(page);

      await ana.startNext();
      await expectFitForAChild(page);
      await ana.throwDice([4, 3, 6, 6, 5, 5]);
      await expectFitForAChild(page);
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      await ana.playUntil("addLeft");
      await expectFitForAChild(page);
      await page.getByRole("button", { name: "How to play" }).click();
      await expectFitForAChild(page);
      await page.keyboard.press("Escape");
      await ana.playToEnd();
      await expectFitForAChild(page);

      await ana.button("exit").click();
      await page.getByRole("button", { name: "With friends" }).click();
      await expectFitForAChild(page);
      await page.keyboard.press("Escape");
      await page.getByRole("button", { name: "With Pip" }).click();
      await ana.ready();
      // The computer waits while the page is hidden, so it cannot change what axe is reading.
      await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
      });
      await expectFitForAChild(page);
      await page.evaluate(() => Reflect.deleteProperty(document, "hidden"));
      await page.getByRole("link", { name: "Home" }).click();
      await page.getByRole("button", { name: "Just me" }).click();
      await ana.ready();
      await ana.step();
      await expectFitForAChild(page);
    });
  }
});
