import { expectAccessible } from "./support/accessible";
import { becomeUser } from "./support/accounts";
import { expect, test } from "./support/play-class";
import { figure, partsOf, tile } from "./support/reports";

test("a child multiplies and finds gaps in both games, and the teacher sees each part @path", async ({
  page: teacher,
  room,
}) => {
  await room.assign({ preset: "littleYacht", rules: { runningTotal: false, times: true }, dice: "real" });
  await room.assign({ preset: "classicSevens", rules: { diceCount: 2, rounds: 2, gap: true }, dice: "real" });
  let face = 1;
  const ana = await room.signIn(room.ana, {
    throwDice: (count) => (count === 2 ? [1, 2] : Array(5).fill(++face)),
  });
  const { page } = ana;
  const sentence = page.locator("[data-prompt]");
  const dashboard = room.path.replace("/api", "/teach");
  const tiles = teacher.getByRole("list", { name: "Accuracy", exact: true }).getByRole("link");
  await becomeUser(teacher, room.teacher);

  await test.step("in Yacht she taps the matching dice, and multiplies", async () => {
    await ana.startNext();
    await ana.throwDice([1, 4, 1, 6, 1]);
    await ana.pick("ones");
    const matching = page.locator("[data-tray]").getByRole("button");
    await expect(matching).toHaveCount(3);
    for (const die of await matching.all()) {
      await expect(sentence.locator(".border-dashed")).toBeVisible();
      await die.click();
    }
    await expect(sentence.locator(".border-dashed")).toHaveCount(0);
    await expect(sentence).toHaveText("3×1=");
    await expectAccessible(page);
    await ana.answerWrongly();
    await ana.answerRightly();
    await expect(page.locator("[data-verdict=right]")).toContainText("3 × 1 = 3");
    expect((await ana.playToEnd()).multiplying).toEqual({ right: 5, asked: 6 });
    await ana.button("exit").click();
  });

  await test.step("so multiplying is the teacher's headline, and no empty part is shown", async () => {
    await teacher.goto(dashboard);
    await expect(tiles).toHaveText([/^Multiplying 83%/, /^All prompts 83%/]);
    await expect(teacher.getByText("Multiplying, right on the first try")).toBeVisible();
  });

  await test.step("in Sevens she finds the gap to the score to beat, once a round", async () => {
    await ana.startNext();
    await ana.playUntil("gap");
    const toBeat = Number(
      /Beat (\d+)/.exec(await page.getByRole("region", { name: "Scoreboard" }).innerText())![1],
    );
    await expect(page.locator("[data-total]")).toContainText("3");
    await expect(sentence).toHaveText(`${toBeat}−3=`);
    await ana.answerWrongly();
    await page.reload();
    await ana.ready();
    await ana.answerRightly();
    expect((await ana.playToEnd()).subtracting).toEqual({ right: 1, asked: 2 });
  });

  await test.step("the headline becomes all her arithmetic, and leads to its prompts", async () => {
    const { adding, subtracting, multiplying, finding } = ana.counts;
    const arithmetic = { right: 8, asked: 10 };
    const figures = [arithmetic, adding, subtracting, multiplying, ana.counts, finding].map(figure);
    await teacher.reload();
    await expect(tiles).toHaveText(figures);
    await expect(await partsOf(teacher, "Ana")).toHaveText(figures);
    await expectAccessible(teacher);
    await tile(teacher, "Arithmetic").click();
    await expect(teacher.getByText(figure(arithmetic))).toBeVisible();
    await expect(
      teacher.getByRole("list", { name: "Prompts", exact: true }).getByRole("listitem"),
    ).toHaveCount(10);
  });
});
