import type { Page } from "@playwright/test";
import { SimulatedChild } from "@/tools/simulated-child";
import { HttpUser } from "@/tools/http-user";
import { expectAccessible } from "./support/accessible";
import { becomeUser } from "./support/accounts";
import { open } from "./support/open";
import { expectPages } from "./support/paper";
import type { Player } from "./support/play";
import { expect, ONE_ROUND, test } from "./support/play-class";
import { barOf, rowOf } from "./support/reports";
import { listen } from "./support/voice";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const action = (page: Page, name: string) => page.locator(`[data-action="${name}"]`);

async function begin(page: Page) {
  await expect(page.locator("main[data-checkup=start][data-ready=true]")).toBeVisible();
  await action(page, "begin").click();
}

async function openCheckup({ page }: Player) {
  await expect(page.locator("main[data-ready=true]")).toBeVisible();
  await page.locator("[data-next=checkup]").click();
  await begin(page);
}

async function sumAt(page: Page, index: number): Promise<number> {
  const terms = page.locator(`[data-problem="${index}"] [data-term]`);
  await expect(terms).toHaveCount(2);
  return (await terms.allInnerTexts()).reduce((sum, term) => sum + Number(term), 0);
}

/** Answers the problems from `from` on: "." rightly, "x" wrongly, and "?" not at all. */
async function answer(page: Page, from: number, pattern: string) {
  for (const [at, mark] of [...pattern].entries()) {
    const sum = await sumAt(page, from + at);
    if (mark === "?") await action(page, "pass").press("Enter");
    else await page.keyboard.type(`${sum + Number(mark === "x")}\n`);
  }
}

test.describe("checkups, aims and supports", { tag: "@week" }, () => {
  test("a checkup comes first, outlasts a reload, a pause and a cut network, and shows on the class's page", async ({
    page,
    room,
  }) => {
    await room.assign(ONE_ROUND);
    await becomeUser(page, room.teacher);
    await open(page, `${room.path.replace("/api", "/teach")}/checkups`);
    await button(page, "Give a checkup").click();
    await expectAccessible(page);
    await button(page, "Give it").click();
    await expect(rowOf(page, "Before and after", "Ana")).toContainText("Not yet");

    const ana = await room.signIn(room.ana);
    const device = ana.page;
    await openCheckup(ana);
    await answer(device, 0, ".x.?");
    await expect(device.locator("[data-verdict], [data-action=hint]")).toHaveCount(0);
    await sumAt(device, 4);
    await expectAccessible(device);
    await room.teacher.call("POST", `${room.path}/pause`, { paused: true });
    await expect(device.getByText("Eyes on your teacher!")).toBeVisible();
    await room.teacher.call("POST", `${room.path}/pause`, { paused: false });

    await device.route("**/api/results/*/answers", (route) => route.abort());
    await answer(device, 4, "...");
    await expect(device.getByText("We will send your answers")).toBeVisible();
    await device.reload();
    await begin(device);
    await device.context().setOffline(true);
    await answer(device, 7, ".".repeat(13));
    await expect(device.getByRole("heading", { name: "All done!" })).toBeVisible();
    await device.unrouteAll();
    await device.context().setOffline(false);
    await action(device, "home").click();
    await expect(device.locator("[data-next]")).toContainText("Sevens");

    await button(page, "Type in from paper").click();
    await page.getByLabel("Right of 20: Ben").fill("11");
    await page.getByLabel("Seconds: Ben").fill("120");
    await expectAccessible(page);
    await button(page, "Save").click();
    await expect(rowOf(page, "Before and after", "Ben")).toContainText("11 of 20, 5.5 a minute on paper");
    await expect(rowOf(page, "Before and after", "Ana")).toContainText(/18 of 20, [\d.]+ a minute/);
    await expect(page.getByText("not a normed test")).toBeVisible();
  });

  test("an aim gives its checkup, which is spoken in Spanish and stops kindly, and a note stays text", async ({
    page,
    openRoom,
  }) => {
    const room = await openRoom({ locale: "es" });
    await becomeUser(page, room.teacher);
    await open(page, `${room.path.replace("/api", "/teach")}/students/${room.ana.id}`);
    await page.getByLabel("Reading aloud").check();
    await expect(page.getByRole("link", { name: "Supports (1 on)" })).toBeVisible();
    await page.getByRole("link", { name: "Aim and notes" }).click();
    await button(page, "Set an aim").click();
    await button(page, "Save").click();
    await expect(page.getByRole("article")).toContainText("No baseline yet");
    const note = `<img src=x> "ten" & ${"more ".repeat(90)}`.trim();
    for (let count = 1; count <= 4; count++) {
      await page.getByLabel("New note").fill(`${count}${note}`);
      await button(page, "Add the note").press("Enter");
      await expect(page.getByRole("article")).toContainText(`${count}${note}`);
    }

    const ana = await room.signIn(room.ana, {}, { viewport: { width: 360, height: 640 } });
    const lastSaid = await listen(ana.page);
    await openCheckup(ana);
    await expect
      .poll(lastSaid)
      .toEqual({ text: expect.stringMatching(/^¿Cuánto es \d más \d\?$/), voice: "spanish" });
    await expect(action(ana.page, "check")).toBeInViewport({ ratio: 1 });
    await answer(ana.page, 0, ".xx?xxx");
    await expect(ana.page.getByRole("heading", { name: "¡Terminaste!" })).toBeVisible();

    await page.reload();
    await expect(page.getByRole("list", { name: "All results" })).toContainText(
      /1 of 20.*stopped after 6 misses in a row; supports: reading aloud/,
    );
    await expectPages(page, 1);
  });

  test("a child works a checkup and a game with Tab and Enter alone, on larger targets", async ({ room }) => {
    await room.teacher.call("PATCH", `/api/students/${room.ana.id}`, { switches: true, largeTargets: true });
    await room.teacher.call("POST", `${room.path}/checkups`, { kind: "addWithin20" });
    await room.assign({ preset: "firstSevens", rules: { rounds: 1 } });
    const ana = await room.signIn(room.ana, {}, { viewport: { width: 360, height: 640 } });
    const { page } = ana;

    /** Returns how many Tabs it took. */
    async function press(selector: string): Promise<number> {
      await expect(page.locator(selector).first()).toBeVisible();
      let tabs = 0;
      for (
        ;
        !(await page
          .locator(selector)
          .first()
          .evaluate((target) => target.matches(":focus")));
        tabs++
      ) {
        expect(tabs).toBeLessThan(30);
        await page.keyboard.press("Tab");
        await expect(page.locator("body :focus")).toHaveCount(1);
      }
      // A second Enter this soon after the first is taken for a bounce of the switch.
      if (tabs === 0) await page.waitForTimeout(400);
      await page.keyboard.press("Enter");
      return tabs;
    }
    async function enter(number: number) {
      for (const digit of String(number)) await press(`[data-key="${digit}"]`);
      expect(await press("[data-action=check]")).toBe(0);
    }
    async function expectLarge() {
      const keys = page.locator("main button:not([data-tray] *, [data-garden] *)").filter({ visible: true });
      const sizes = await keys.evaluateAll((all: HTMLElement[]) =>
        all.map((key) => Math.min(key.offsetWidth, key.offsetHeight)),
      );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(64);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }

    await expect(page.locator("main[data-ready=true]")).toBeVisible();
    await press("[data-next]");
    await press("[data-action=begin]");
    await enter(await sumAt(page, 0));
    await expectLarge();
    for (let index = 1; index <= 6; index++) await enter((await sumAt(page, index)) + 10);
    await press("[data-action=home]");
    await press("[data-next]:not([data-next=checkup])");
    await ana.ready();
    await ana.act(() => press("[data-action=roll]"));
    for (let seen; (seen = await ana.look()).phase !== "over";) {
      await expectLarge();
      const { answer: right } = (await ana.question()) ?? {};
      await ana.act(async () => {
        if (typeof right === "number") return enter(right);
        if (!right) return press(seen.canStop ? "[data-action=stop]" : "[data-action=roll]");
        for (const position of right) await press(`[data-tray] button >> nth=${position}`);
        await press(`[data-action=${right.length > 0 ? "check" : "noneLeft"}]`);
      });
    }
    await press("[data-action=exit]");
    await expect(page.getByText("All done!")).toBeVisible();

    const classmate = await room.signIn(room.ben);
    expect(await classmate.page.locator("[data-large], [data-switches]").count()).toBe(0);
    expect(await room.teacher.text("GET", `${room.path}/export/checkups`)).toMatch(
      /Ana,.*,1,.*"larger targets, two switches"/,
    );
  });

  test("thirty children fit on a laptop's first screen, and their week on one page", async ({
    page,
    room,
    server,
  }) => {
    const students = Array.from({ length: 27 }, (_, index) => ({
      givenName: `Child${index}`,
      familyName: "Sample",
    }));
    await room.teacher.call("POST", `${room.path}/students`, { students });
    const child = new SimulatedChild(
      await new HttpUser(server).signIn("pictures", { studentId: room.ana.id, pictures: room.ana.pictures }),
      1,
      0.9,
    );
    await child.startGame({ preset: "addingStones" });
    while (child.view!.status === "playing") await child.move();
    await room.assign(ONE_ROUND);
    await room.teacher.call("POST", `${room.path}/cards/printed`);

    await becomeUser(page, room.teacher);
    await open(page, room.path.replace("/api", "/teach"));
    await expect(page.locator("[data-topic] strong")).toHaveText([
      "29 children have not practiced this week.",
      "Ana needs help with adding within 10.",
    ]);
    await expect(barOf(page)).toHaveCount(30);
    for (const bar of await barOf(page).all()) await expect(bar).toBeInViewport({ ratio: 1 });
    await page.getByRole("link", { name: "Minutes and days" }).click();
    await expect(page.getByText("1 of 30 practiced")).toBeVisible();
    await expectPages(page, 1);
  });
});
