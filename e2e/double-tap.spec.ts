import type { Locator } from "@playwright/test";
import { COUNTED, expect, storedQuestions, test } from "./support/play-class";

/**
 * Taps a button, waits until `shown` has taken its place, and gives `shown` the second half of the double tap.
 * The page reads a tap's time from the event, so the test can set it.
 */
async function doubleTap(button: Locator, shown: Locator, touch: boolean): Promise<void> {
  const tap = (target: Locator, detail: number, value: number) =>
    target.evaluate(
      (element, [detail, value]) => {
        const click = new MouseEvent("click", {
          bubbles: true,
          cancelable: true,
          detail,
          clientX: 9,
          clientY: 9,
        });
        element.dispatchEvent(Object.defineProperty(click, "timeStamp", { value }));
      },
      [detail, value],
    );
  // The test's last tap may be dated 300 ms ahead, and this one must come over 500 ms after it.
  await button.page().waitForTimeout(900);
  const tappedAt = await button.evaluate(() => performance.now());
  await tap(button, 1, tappedAt);
  await expect(shown).toBeVisible();
  await tap(shown, touch ? 1 : 2, tappedAt + 300);
}

for (const touch of [false, true]) {
  test(
    `the second half of a double ${touch ? "tap" : "click"} lands on nothing`,
    { tag: "@main" },
    async ({ room }) => {
      await room.assign({ preset: "classicSevens", dice: "real", ...COUNTED });
      const ana = await room.signIn(room.ana, { keyboard: true }, { hasTouch: touch });
      const { page } = ana;
      const key = page.locator('[data-key="1"]');
      const answer = page.getByLabel("Your answer");
      await expect(page.locator("main[data-ready=true]")).toBeVisible();

      await doubleTap(page.locator("[data-next]"), key, touch);
      expect(await ana.look()).toMatchObject({ dice: [] });
      await ana.fillIn(665555);
      await doubleTap(ana.button("check"), ana.button("noneLeft"), touch);
      await expect(ana.table).toHaveAttribute("data-waiting", "0");
      expect(await storedQuestions(ana)).toBe(0);
      await doubleTap(ana.button("noneLeft"), key, touch);
      await expect(answer).toHaveValue("");
      await key.click();
      await expect(answer).toHaveValue("1");

      await ana.page.getByRole("link", { name: "Home" }).click();
      await page
        .getByRole("region", { name: "Free play" })
        .getByRole("button", { name: "Little Yacht" })
        .click();
      await page.getByRole("dialog").getByRole("button", { name: "Just me" }).click();
      await ana.ready();
      await ana.step();
      await doubleTap(ana.button("pick"), key, touch);
      await expect(answer).toHaveValue("");
    },
  );
}
