import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/accessible";
import { becomeUser } from "./support/accounts";
import { open } from "./support/open";
import { Player } from "./support/play";
import { COUNTED, expect, storedQuestions, test } from "./support/play-class";
import { listen } from "./support/voice";

/** Counts the notes that the page plays and the animations that it starts. */
async function watch(page: Page) {
  await page.addInitScript(() => {
    const seen = { notes: 0, animations: [] as string[] };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      seen.notes++;
      start.call(this, when);
    };
    addEventListener("animationstart", ({ animationName }) => seen.animations.push(animationName));
    Object.assign(window, { seen });
  });
  await page.reload();
  return () => page.evaluate<{ notes: number; animations: string[] }>("seen");
}

const placesOfDice = (page: Page) =>
  page.locator("[data-tray] button").evaluateAll((dice) => dice.map((die) => die.getBoundingClientRect().x));

test.describe("at the table", { tag: "@garden" }, () => {
  test("Pip shows a first game aloud, once, and it counts for nothing", async ({ room }) => {
    await room.assign({ preset: "addingStones", ...COUNTED });
    const ana = await room.signIn(room.ana);
    const { page } = ana;
    const heard = await listen(page);
    const lastSaid = async () => (await heard())?.text;
    await ana.startNext();
    await expect(page.locator("[data-demo-hand='key 3']")).toBeVisible();
    await expect.poll(lastSaid).toContain("Watch me!");
    await expectAccessible(page);
    await expect(page.locator("[data-prompt]")).toBeVisible();
    await expect(page.locator("[data-demo]")).toHaveCount(0);
    expect(await storedQuestions(ana)).toBe(0);

    await ana.answerRightly();
    await page.reload();
    await ana.ready();
    await expect(page.locator("[data-demo]")).toHaveCount(0);
    await page.getByRole("button", { name: "How to play" }).click();
    await expect(page.getByRole("dialog").locator("[data-demo='1']")).toBeVisible();
    await page.getByRole("button", { name: "Again" }).click();
    await expect(page.getByRole("dialog").locator("[data-demo='0']")).toBeVisible();
    expect(await storedQuestions(ana)).toBe(1);
  });

  test("a demonstration can be skipped, and after the first Roll each turn's dice come by themselves", async ({
    room,
  }) => {
    await room.assign({ preset: "littleYacht" });
    const ana = await room.signIn(room.ana);
    await ana.startNext();
    await ana.page.getByRole("button", { name: "Skip" }).click();
    await expect(ana.page.locator("[data-demo]")).toHaveCount(0);
    await ana.playUntil("scoreCategory");
    await ana.answerRightly();
    await expect(ana.table).toHaveAttribute("data-phase", "choose");
    await expect(ana.page.locator("[data-round]")).toContainText("Round 2");
  });

  test("a group leaves without moving the other dice, a score flies, and a Yacht and a best score are cheered", async ({
    room,
  }) => {
    await room.assign({ preset: "classicSevens", rules: { rounds: 2 }, dice: "real" });
    const ana = await room.signIn(room.ana, { throwDice: (count) => Array(count).fill(6) });
    const { page } = ana;
    const seen = await watch(page);
    await ana.startNext();
    await ana.throwDice([6, 4, 6, 3, 6, 6]);
    const before = await placesOfDice(page);
    await ana.answerRightly();
    expect(await placesOfDice(page)).toEqual([0, 2, 4, 5].map((slot) => before[slot]));
    await ana.playToEnd();
    await expect(page.locator("[data-prize=best]")).toBeVisible();
    await expect
      .poll(async () => (await seen()).animations)
      .toEqual(expect.arrayContaining(["leaving", "flying", "falling"]));
    expect((await seen()).notes).toBeGreaterThan(0);
    await expectAccessible(page);

    await room.assign({ preset: "yacht", dice: "real" });
    await ana.button("exit").click();
    await ana.startNext();
    await ana.throwDice([4, 4, 4, 4, 4]);
    await ana.pick("yacht");
    await expect(page.locator("[data-feat]")).toHaveCount(0);
    await ana.answerRightly();
    await expect(page.locator("[data-feat]")).toHaveText("Five alike!");
    await ana.throwDice([1, 2, 3, 4, 6]);
    await expect(page.locator("[data-feat]")).toHaveCount(0);
  });

  test("calm mode, reduced motion and a quiet class each hold", async ({ page, room }) => {
    await room.assign({ preset: "classicSevens", rules: { rounds: 2 }, dice: "real" });
    const teach = room.path.replace("/api", "/teach");
    await becomeUser(page, room.teacher);
    await open(page, `${teach}/students/${room.ana.id}`);
    await page.getByLabel("Calm mode").check();
    await expect(page.getByRole("link", { name: "Supports (1 on)" })).toBeVisible();

    async function played(child: Player) {
      const seen = await watch(child.page);
      await child.startNext();
      await child.throwDice([6, 4, 6, 3, 6, 6]);
      const hasSoundButton = await child.page.getByRole("button", { name: "Sounds" }).isVisible();
      await child.playToEnd();
      const { notes, animations } = await seen();
      return { hasSoundButton, sounds: notes > 0, moves: animations.length > 0 };
    }
    expect(await played(await room.signIn(room.ana))).toEqual({
      hasSoundButton: false,
      sounds: false,
      moves: false,
    });
    expect(await played(await room.signIn(room.ben, {}, { reducedMotion: "reduce" }))).toMatchObject({
      hasSoundButton: true,
      moves: false,
    });

    await open(page, `${teach}/settings`);
    await page.getByLabel("Games make sounds").uncheck();
    await page.getByRole("button", { name: "Save" }).click();
    await expect(page.getByText("Saved.")).toBeVisible();
    expect(await played(await room.signIn(room.cleo))).toEqual({
      hasSoundButton: false,
      sounds: false,
      moves: true,
    });
  });

  test("partners see each other's characters", async ({ room }) => {
    const children = [await room.signIn(room.ana), await room.signIn(room.ben)];
    for (const [at, name] of ["panda", "lion"].entries()) {
      await expect(children[at].page.locator("main[data-ready=true]")).toBeVisible();
      await children[at].page.getByRole("button", { name }).click();
      await expect(children[at].page.locator(`[data-map] [data-who=${name}]`)).toBeVisible();
    }
    const tableId = await room.seat([room.ana, room.ben], await room.assign({ preset: "make5" }));
    for (const { page } of children) {
      await page.goto(`/play/${tableId}`);
      await expect(page.locator('[data-seat="0"] [data-who]')).toHaveAttribute("data-who", "panda");
      await expect(page.locator('[data-seat="1"] [data-who]')).toHaveAttribute("data-who", "lion");
    }
  });
});
