import type { Page } from "@playwright/test";
import { tapPictures } from "./support/accounts";
import type { Player } from "./support/play";
import { expect, test } from "./support/play-class";

const SIDEWAYS = { width: 640, height: 360 };
/** A small tablet and a large phone are wide enough for the upright tablet's layout, but too short for it. */
const PHONES = [{ width: 960, height: 600 }, { width: 844, height: 390 }, SIDEWAYS];
const DEVICE = { viewport: SIDEWAYS, reducedMotion: "reduce" } as const;

/** Whatever matches lies whole on the screen, with the page scrolled to its top. */
async function expectInView(page: Page, selector: string) {
  for (const phone of PHONES) {
    await page.setViewportSize(phone);
    await expect(page.locator(selector).first()).toBeVisible();
    const outside = await page.locator(selector).evaluateAll((elements) => {
      scrollTo(0, 0);
      return elements
        .filter((element) => {
          const { left, right, bottom } = element.getBoundingClientRect();
          return left < 0 || right > innerWidth || bottom > innerHeight;
        })
        .map((element) => element.outerHTML.slice(0, 120));
    });
    expect.soft(outside, `out of view at ${phone.width}`).toEqual([]);
  }
}

const TABLE = "main :is(h1, button, [data-tray], [data-prompt], [data-prompt] > *, [data-hint])";

/** Checks the open question bare and with each of its three hints, then answers it. */
async function expectQuestionFits(child: Player, kind: string) {
  expect(await child.question()).toMatchObject({ kind });
  await expectInView(child.page, TABLE);
  for (let hint = 1; hint <= 3; hint++) {
    await child.answerWrongly();
    await expect(child.page.locator(`[data-hint="${hint}"]`)).toBeVisible();
    await expectInView(child.page, TABLE);
  }
  await child.answerRightly();
}

test.describe("a phone held sideways", { tag: "@main" }, () => {
  test("shows each step of signing in, and the big button", async ({ page, room }) => {
    await room.assign({ preset: "make5" });
    const { code } = await room.teacher.call<{ code: string }>("POST", `${room.path}/code`, {});
    await page.goto("/");
    await expectInView(page, "main :is(h1, input, button)");
    await page.getByLabel("Class code").fill(code);
    await page.getByRole("button", { name: "Go", exact: true }).click();
    await expectInView(page, "main li");
    await page.getByRole("button", { name: "Ana", exact: true }).click();
    await expectInView(page, "main :is(h1, button)");
    await tapPictures(page, room.ana.pictures);
    await page.waitForURL("**/home");
    await expectInView(page, "[data-next]");
  });

  // Spanish has the longer sentences.
  test("shows the dice, question, hint and keypad of Sevens together", async ({ openRoom }) => {
    const room = await openRoom({ locale: "es" });
    await room.assign({ preset: "classicSevens", rules: { rounds: 1, partner: true }, dice: "real" });
    const ana = await room.signIn(room.ana, {}, DEVICE);
    await ana.startNext();
    await expectInView(ana.page, TABLE);
    await ana.throwDice([6, 6, 5, 5, 4, 4]);
    for (const kind of ["findGroup", "addLeft", "missingPartner"]) await expectQuestionFits(ana, kind);
    await expectInView(ana.page, TABLE);
    await ana.playToEnd();
    await expectInView(ana.page, "main :is(h1, a)");
  });

  test("shows the dice, rows, question, hint and keypad of Yacht together", async ({ openRoom }) => {
    const room = await openRoom({ locale: "es" });
    await room.assign({ preset: "yachtWithTotals", dice: "real" });
    const ana = await room.signIn(room.ana, {}, DEVICE);
    await ana.startNext();
    await ana.throwDice([3, 4, 5, 5, 5]);
    await expectInView(ana.page, TABLE);
    await ana.pick("fives");
    await expectQuestionFits(ana, "scoreCategory");
    await ana.throwDice([6, 6, 6, 6, 4]);
    await ana.pick("fourOfAKind");
    for (const kind of ["scoreCategory", "addToTotal"]) await expectQuestionFits(ana, kind);
  });
});
