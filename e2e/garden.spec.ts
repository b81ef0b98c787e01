import type { Page } from "@playwright/test";
import { HttpUser } from "@/tools/http-user";
import { SimulatedChild } from "@/tools/simulated-child";
import { expectAccessible } from "./support/accessible";
import { becomeUser, newTeacher, signInChild } from "./support/accounts";
import { MOVABLE_CLOCK, setHoursAhead } from "./support/clock";
import { open } from "./support/open";
import { expect, openClass, test } from "./support/play-class";
import { listen } from "./support/voice";

const PHONE = { viewport: { width: 360, height: 640 } };
const SHORT_WALK = { game: "stones", rules: { stones: 8, stage1: true } };

const offersOn = (page: Page) =>
  page
    .locator("[data-next-present] img")
    .evaluateAll((pictures: HTMLImageElement[]) => pictures.map(({ src }) => src).join());

async function expectPicturesLoaded(page: Page) {
  await page.locator("[data-garden]").scrollIntoViewIfNeeded();
  const widths = () =>
    page
      .locator("[data-next-present] img")
      .evaluateAll((pictures: HTMLImageElement[]) => pictures.map(({ naturalWidth }) => naturalWidth));
  await expect.poll(async () => Math.min(...(await widths()))).toBeGreaterThan(0);
}

test.describe("the garden", { tag: "@garden" }, () => {
  test("a child picks a character, finishes the day and places its present, in Spanish and by keyboard", async ({
    openRoom,
  }) => {
    const room = await openRoom({ locale: "es" });
    await room.assign(SHORT_WALK);
    await room.teacher.call("PATCH", `/api/students/${room.ana.id}`, { readAloud: "always" });
    const ana = await room.signIn(room.ana, { keyboard: true }, PHONE);
    const { page } = ana;
    const heard = await listen(page);
    const lastSaid = async () => (await heard())?.text;
    await expect.poll(lastSaid).toContain("Toca el animal que quieres ser.");
    await expectAccessible(page);
    await expectPicturesLoaded(page);
    const offered = await offersOn(page);

    await ana.press(page.getByRole("button", { name: "zorro" }));
    await expect(page.locator("[data-map] [data-who=fox]")).toBeVisible();
    await expect(page.locator("[data-present]")).toHaveCount(0);
    await ana.startNext();
    await expect(page.locator("[data-character] [data-who=fox]")).toBeVisible();
    await ana.playToEnd();
    await expect(ana.button("exit")).toContainText("Te espera un regalo.");
    await ana.press(ana.button("exit"));

    await expect.poll(lastSaid).toContain("Toca el regalo.");
    await ana.press(page.getByRole("button", { name: "¡Abre tu regalo!" }));
    await expectAccessible(page);
    await ana.press(page.getByRole("button", { name: "mariposa" }));
    await expect.poll(lastSaid).toBe("Toca dónde va.");
    await expectAccessible(page);

    await page.context().setOffline(true);
    await ana.press(page.locator('[data-spot="7"]'));
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("No funcionó.");
    await page.context().setOffline(false);
    await ana.press(page.locator('[data-spot="7"]'));
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await page.reload();
    await expect(page.getByRole("img", { name: /^En el prado: mariposa y / })).toBeVisible();
    await expect(page.locator("[data-present]")).toHaveCount(0);
    expect(await offersOn(page)).not.toBe(offered);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });

  test("a day of guessing earns nothing until the child has really tried", async ({ room }) => {
    await room.assign(SHORT_WALK);
    const user = await new HttpUser(room.teacher.server).signIn("pictures", {
      ...room.ana,
      studentId: room.ana.id,
    });
    const guesser = new SimulatedChild(user, 1, 1);
    const { assignments } = await user.call("GET", "/api/home");
    await guesser.startGame({ assignmentId: assignments[0].id });
    while (guesser.view!.status === "playing") await guesser.move();

    const ana = await room.signIn(room.ana);
    await expect(ana.page.getByText("Take your time on 10 more questions")).toBeVisible();
    await expect(ana.page.locator("[data-present]")).toHaveCount(0);
    await expectAccessible(ana.page);
    const thinker = new SimulatedChild(user, 1, 0);
    await thinker.startGame({ preset: "addingStones" });
    while (thinker.verdicts < 10) await thinker.move();
    await ana.page.reload();
    await expect(ana.page.getByRole("button", { name: "Open your present!" })).toBeVisible();
  });

  test("days of work fill the first place, open the next, and plant the class's flowers", async ({
    browser,
    page,
    startServer,
  }) => {
    const server = await startServer({ env: MOVABLE_CLOCK });
    const devices: Page[] = [];
    const room = await openClass(server, browser, devices, {});
    const coach = await newTeacher(server);
    await room.teacher.call("POST", `${room.path}/teachers`, { email: coach.email, role: "coach" });
    const assignmentId = await room.assign({ preset: "make5", rules: { rounds: 1 }, games: 17 });
    for (let day = 0; day < 17; day++) {
      setHoursAhead(server, day * 24);
      const child = new SimulatedChild(await signInChild(page, server, room.ana), day, 0);
      await child.startGame({ assignmentId });
      while (child.view!.status === "playing") await child.move();
    }

    const { page: home } = await room.signIn(room.ana);
    await expect(home.locator("[data-garden]")).toHaveAttribute("data-garden", "2");
    await expect(home.locator("[data-garden] [data-thing]")).toHaveCount(14);
    await expect(home.getByRole("button", { name: "Open your 3 presents!" })).toBeVisible();
    await expect(home.getByRole("button", { name: "Visit the pond" })).toHaveAttribute(
      "aria-current",
      "location",
    );
    await home.getByRole("button", { name: "Visit the meadow" }).click();
    await expect(home.getByRole("img", { name: /^In the meadow/ })).toBeInViewport({ ratio: 0.9 });
    await expectAccessible(home);

    await becomeUser(
      page,
      await new HttpUser(server).signIn("password", { email: coach.email, password: coach.password }),
    );
    await open(page, `${server.url}${room.path.replace("/api", "/teach")}/projector`);
    await expect(page.getByText("Each finished day plants a flower: 17 of 100")).toBeVisible();
    await expect(page.getByRole("dialog")).not.toContainText("Ana");
    await expectAccessible(page);
    await home.context().close();
  });
});
