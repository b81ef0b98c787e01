import type { Page } from "@playwright/test";
import { middayZone } from "@/lib/server/testing/school-hours";
import { expectAccessible } from "./support/accessible";
import { MOVABLE_CLOCK, setHoursAhead } from "./support/clock";
import type { Player } from "./support/play";
import { expect, openClass, test } from "./support/play-class";

const PHONE = { viewport: { width: 360, height: 640 } };
const HOUR_MS = 3_600_000;

async function goHome(child: Player, next: string) {
  await child.press(child.button("exit"));
  await expect(child.page.locator("[data-day]")).toHaveAttribute("data-day", next);
  await expect(child.page.locator("main[data-ready=true]")).toBeVisible();
}

async function isComplete(page: Page): Promise<boolean> {
  return page.evaluate(async () => (await (await fetch("/api/home")).json()).assignments[0].complete);
}

test.describe("a child on the path", { tag: "@path" }, () => {
  test("always has a next step: on a second device, at a new stage and past midnight", async ({
    browser,
    startServer,
  }) => {
    test.slow();
    const server = await startServer({ env: MOVABLE_CLOCK });
    const devices: Page[] = [];
    // It is between 21:00 and 22:00 there, so midnight comes before a sign-in ends.
    const timeZone = middayZone(new Date(Date.now() - 9 * HOUR_MS));
    const room = await openClass(server, browser, devices, { timeZone });
    await room.assign({ path: true, grade: 0, minutes: 5 });
    const first = await room.signIn(room.ana, {}, PHONE);
    await expect(first.page.getByRole("main").locator("[data-next]")).toHaveCount(1);
    await expect(first.page.getByRole("region", { name: "Free play" })).toHaveCount(0);
    await expectAccessible(first.page);
    await first.startNext();
    await first.answerRightly();
    await first.answerWrongly();

    const ana = await room.signIn(room.ana, {}, PHONE);
    const { page } = ana;
    await expect(page.locator("[data-next]")).toContainText("Keep going");
    await ana.startNext();
    expect(await ana.question()).toEqual(await first.question());
    await first.page.context().close();

    await room.teacher.call("PATCH", `/api/students/${room.ana.id}/path`, { stage: 2 });
    await ana.playToEnd();
    expect(ana.counts.subtracting.asked).toBeGreaterThan(0);
    await goHome(ana, "game");
    await expect(page.locator("[data-choice]")).toHaveCount(2);
    await expectAccessible(page);
    await page.locator('[data-choice="1"] button').first().click();
    await ana.ready();
    await ana.step();
    const { dice } = await ana.look();
    expect(dice).toHaveLength(3);

    setHoursAhead(server, 4);
    await page.reload();
    await ana.ready();
    expect((await ana.look()).dice).toEqual(dice);
    await ana.playToEnd();
    await goHome(ana, "stones");
    expect(await isComplete(page)).toBe(false);

    // The game that ended after midnight was the new day's.
    await ana.startNext();
    await ana.playToEnd();
    await expect(page.locator("[data-day-done]")).toBeVisible();
    await goHome(ana, "done");
    expect(await isComplete(page)).toBe(true);
    await expect(page.locator("[data-next]")).toHaveCount(0);
    await expect(page.getByRole("region", { name: "Free play" })).toBeVisible();
    await expectAccessible(page);
    await page.context().close();
  });

  test("finishes a day of times in Spanish, by keyboard alone", async ({ openRoom }) => {
    test.slow();
    const room = await openRoom({ locale: "es" });
    await room.assign({ path: true, grade: 3, minutes: 5 });
    await room.teacher.call("PATCH", `/api/students/${room.ana.id}/path`, { stage: 10 });
    const ana = await room.signIn(room.ana, { keyboard: true });
    await ana.startNext();
    await ana.playToEnd();
    expect(ana.counts.multiplying.asked).toBeGreaterThan(0);
    await goHome(ana, "game");
    await expect(ana.page.getByRole("heading", { name: "Elige tu juego" })).toBeVisible();
    await ana.startNext();
    await ana.playToEnd();
    await expect(ana.page.locator("[data-day-done]")).toBeVisible();
    await goHome(ana, "done");
    await expect(ana.page.getByText("¡Ya terminaste por hoy!")).toBeVisible();

    const facts = await room.teacher.text("GET", `${room.path}/export/facts`);
    expect(facts).toMatch(/Ana,.*\dx\d,.*learning/);
  });
});
