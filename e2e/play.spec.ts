import { gzipSync } from "node:zlib";
import { becomeUser } from "./support/accounts";
import { Player } from "./support/play";
import { COUNTED, expect, ONE_ROUND, storedQuestions, test } from "./support/play-class";

const REAL_DICE = { ...ONE_ROUND, dice: "real" };

test.describe("a child playing alone", { tag: "@main" }, () => {
  test("plays both assigned games from the big button, and home shows them done", async ({ room }) => {
    await room.assign({ preset: "firstSevens", rules: { rounds: 2, runningTotal: true }, title: "Warm-up" });
    await room.assign({ preset: "littleYacht" });
    const { page } = await room.signIn(room.ana);

    for (const title of ["Warm-up", "Little Yacht"]) {
      const ana = new Player(page, { rolls: 2, wrongTries: (_, index) => (index === 1 ? 1 : 0) });
      await expect(page.locator("[data-next]")).toContainText(title);
      await ana.startNext();
      const { asked } = await ana.playToEnd();
      await expect(page.locator("[data-tally=answered]")).toHaveText(`${asked} questions solved`);
      await expect(page.locator("[data-tally=firstTry]")).toHaveText(`${asked - 1} on the first try`);
      await ana.button("exit").click();
      await expect(page.getByRole("region", { name: "Done" })).toContainText(title);
    }
    await expect(page.getByText("All done!")).toBeVisible();
  });

  test("resumes at the same dice, prompt and try after a reload and on another device", async ({ room }) => {
    await room.assign(ONE_ROUND);
    const ana = await room.signIn(room.ana);
    await ana.startNext();
    await ana.playUntil("findGroup");
    const asked = await ana.answerWrongly();
    const expected = { ...asked, tries: 1, hintStep: 1 };

    await ana.page.reload();
    expect(await ana.question()).toEqual(expected);

    const elsewhere = await room.signIn(room.ana);
    await expect(elsewhere.page.locator("[data-next]")).toContainText("Keep going");
    await elsewhere.startNext();
    expect(await elsewhere.question()).toEqual(expected);
    await expect(elsewhere.page.locator("[data-hint='1']")).toBeVisible();
  });

  test("has a double tap counted once, and what is not an answer not counted at all", async ({ room }) => {
    await room.assign({ ...REAL_DICE, ...COUNTED });
    const ana = await room.signIn(room.ana);
    const { page } = ana;
    await ana.startNext();
    await ana.throwDice([4, 3, 6, 6, 5, 5]);

    await ana.button("check").click();
    await expect(page.locator("[data-verdict=nudge]")).toHaveText("Tap some dice first.");
    await ana.act(() => ana.button("noneLeft").dblclick({ delay: 80 }));
    expect(await ana.question()).toMatchObject({ tries: 1 });

    await ana.answerRightly();
    await expect(page.locator("[data-verdict=right]")).toContainText("4 + 3 = 7");
    await ana.answerRightly();
    const box = page.getByLabel("Your answer");
    await box.fill("11+11");
    await box.press("Enter");
    await expect(page.locator("[data-verdict=nudge]")).toContainText("one number");
    expect(await ana.question()).toMatchObject({ kind: "addLeft", tries: 0 });
    await box.fill(" ２２. ");
    await ana.act(() => ana.button("check").click());
    await expect(ana.button("stop")).toHaveText("Keep 22");
    expect(await storedQuestions(ana)).toBe(3);
  });

  test("gives no answer by tapping again where Roll was, before the dice can have been seen", async ({
    room,
  }) => {
    await room.assign({ preset: "make5", ...COUNTED });
    const ana = await room.signIn(room.ana, {}, { viewport: { width: 360, height: 640 }, hasTouch: true });
    const { page } = ana;
    await ana.startNext();
    const { x, y, width, height } = (await ana.button("roll").boundingBox())!;
    // The page reads a tap's time from the event, so the test can set it.
    const tapAt = (milliseconds: number) =>
      page.evaluate(
        ([clientX, clientY, value]) => {
          const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
          const button = document.elementFromPoint(clientX, clientY)!.closest("button")!;
          button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value }));
          return button.dataset.action;
        },
        [x + width * 0.8, y + height / 2, milliseconds],
      );
    await ana.act(() => tapAt(100_000));
    for (const milliseconds of [100_600, 101_400]) {
      expect(await tapAt(milliseconds)).toBe("noneLeft");
      await expect(ana.table).toHaveAttribute("data-waiting", "0");
    }
    expect(await storedQuestions(ana)).toBe(0);

    await ana.act(() => tapAt(103_000));
    expect(await storedQuestions(ana)).toBe(1);
  });

  test("holds dice, and comes back to a category with its wrong try still there", async ({ room }) => {
    await room.assign({ preset: "yacht" });
    const ana = await room.signIn(room.ana);
    await ana.startNext();
    await ana.step();
    const { dice } = await ana.look();
    await ana.fillIn([0, 1, 2, 3]);
    await ana.act(() => ana.button("roll").click());
    expect((await ana.look()).dice.slice(0, 4)).toEqual(dice.slice(0, 4));
    await expect(ana.page.getByRole("button", { name: /^Keep the/, pressed: true })).toHaveCount(4);

    await ana.pick("choice");
    await ana.answerWrongly();
    for (const [category, tries] of [
      ["fives", 0],
      ["choice", 1],
    ] as const) {
      await ana.button("switch").click();
      await ana.pick(category);
      expect(await ana.question()).toMatchObject({ tries });
    }
    const { answer } = await ana.answerRightly();
    await expect(ana.page.getByRole("row", { name: /^Choice/ })).toHaveText(`Choice${answer}`);
  });

  test("sees dice, hint and keypad together on a Chromebook, a tablet and a phone", async ({ room }) => {
    await room.assign(REAL_DICE);
    const ana = await room.signIn(room.ana);
    await ana.startNext();
    await ana.throwDice([6, 6, 5, 5, 4, 4]);
    await ana.answerRightly();
    for (let step = 1; step <= 3; step++) {
      await ana.answerWrongly();
      for (const [width, height] of [
        [1366, 650],
        [768, 1024],
        [360, 640],
      ]) {
        await ana.page.setViewportSize({ width, height });
        for (const part of ["[data-child-name]", "[data-tray]", "[data-hint]", "[data-action=check]"]) {
          await expect(ana.page.locator(part), `${part} at ${width}`).toBeInViewport({ ratio: 1 });
        }
      }
    }
  });

  test("leaves nothing for the next child to go Back to", async ({ room }) => {
    const ana = await room.signIn(room.ana);
    const { page } = ana;
    await expect(page.locator("main[data-ready=true]")).toBeVisible();
    await page.getByRole("button", { name: "Make 5" }).click();
    await page.getByRole("button", { name: "Just me" }).click();
    await ana.ready();
    await page.getByRole("button", { name: "Not you?" }).click();
    await page.waitForURL("/");

    await page.goBack();
    await page.waitForURL("/");
    await expect(page.locator("[data-child-name]")).toHaveCount(0);
    await expect(page.getByText("Hi, Ana")).toHaveCount(0);
  });

  for (const preset of ["classicSevens", "addingStones"])
    test(`${preset} loads under 185 kB of script before the first roll`, async ({ room }) => {
      await room.assign({ preset });
      const ana = await room.signIn(room.ana);
      await ana.startNext();
      const scripts = await ana.page.evaluate(async () => {
        const text = async (url: string) => (await fetch(url)).text();
        const html = new DOMParser().parseFromString(await text(location.href), "text/html");
        const tags = [...html.querySelectorAll("script[src]:not([nomodule]), link[as=script]")];
        const sources = new Set(tags.map((tag) => tag.getAttribute("src") ?? tag.getAttribute("href")!));
        return Promise.all([...sources].map(text));
      });
      const bytes = scripts.reduce((total, script) => total + gzipSync(script).length, 0);
      expect(bytes).toBeGreaterThan(100_000);
      expect(bytes).toBeLessThan(185_000);
    });
});

test(
  "a teacher plays a preview, with a How to play that follows its rules",
  { tag: "@main" },
  async ({ page, room }) => {
    const rules = { rounds: 1, target: 9, groupSize: "pairs" };
    const { id } = await room.teacher.call("POST", "/api/tables/preview", { game: "sevens", rules });
    await becomeUser(page, room.teacher);
    await page.goto(`/preview/${id}`);
    const teacher = new Player(page);
    await teacher.ready();

    await page.getByRole("button", { name: "How to play" }).click();
    await expect(page.getByRole("dialog")).toContainText("Find two dice that make 9");
    await page.keyboard.press("Escape");
    await teacher.playToEnd();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("You scored");
  },
);
