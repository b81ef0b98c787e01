import { tapPictures } from "./support/accounts";
import { MOVABLE_CLOCK, setHoursAhead } from "./support/clock";
import { COUNTED, expect, ONE_ROUND, openClass, test } from "./support/play-class";

test.describe("a game that was left or went wrong", { tag: "@tables" }, () => {
  test("goes on hours later with the partner who is there", async ({ browser, startServer }) => {
    const server = await startServer({ env: MOVABLE_CLOCK });
    const room = await openClass(server, browser, [], {});
    const assignmentId = await room.assign({ preset: "make5", rules: { rounds: 1 }, ...COUNTED });
    await room.seat([room.ana, room.ben, room.cleo], assignmentId, "sharedDevice");
    const device = await room.signIn(room.ana);
    const { page } = device;
    setHoursAhead(server, 3);
    await device.startNext();
    while (await device.step());

    await expect(page.locator("h1")).toHaveText(/Are you here, (Ben|Cleo)\?/);
    const benIsThere = (await page.locator("h1").innerText()).includes("Ben");
    const [there, name, absent] = benIsThere ? [room.ben, "Ben", "Cleo"] : [room.cleo, "Cleo", "Ben"];
    await page.getByRole("button", { name: `${name} is back!` }).click();
    const pad = page.getByRole("dialog").locator("[aria-pressed]");
    await expect(pad.first()).toBeVisible();
    const pictures = await pad.evaluateAll((all) => all.map((each) => each.ariaLabel!));
    await tapPictures(page, pictures.filter((each) => !there.pictures.includes(each)).slice(0, 3));
    await expect(page.getByText("Those are not your pictures.")).toBeVisible();
    await tapPictures(page, there.pictures);
    await expect(device.button("roll")).toBeVisible();
    await expect(device.button("join")).toHaveText(`${absent} is back!`);
    await device.step();
    while (await device.step());

    setHoursAhead(server, 3.1);
    await page.reload();
    await device.ready();
    await device.act(() => page.getByRole("button", { name: `Let Pip play for ${absent}` }).click());
    await device.playToEnd();
    await expect(page.locator("[data-seat]")).toHaveCount(3);
    await page.context().close();
  });

  test("waits with the computer in every seat, for whichever child is back", async ({ room }) => {
    const assignmentId = await room.assign(ONE_ROUND);
    const tableId = await room.seat([room.ana, room.ben], assignmentId, "sharedDevice");
    for (const seat of [0, 1]) await room.teacher.call("POST", `/api/tables/${tableId}/bot`, { seat });
    const device = await room.signIn(room.ben);
    await device.startNext();
    await expect(device.page.locator("h1")).toHaveText("Are you here, Ben? Tap the yellow button.");
    for (const name of ["Ben", "Ana"])
      await device.act(() => device.page.getByRole("button", { name: `${name} is back!` }).click());
    await device.playToEnd();
    await device.button("exit").click();
    await expect(device.page.getByRole("region", { name: "Done" })).toBeVisible();
  });

  test("takes a correction of a real die, under the name that the child tapped", async ({ room }) => {
    await room.assign({ preset: "littleYacht", dice: "real" });
    const ana = await room.signIn(room.ana);
    await ana.startNext();
    await expect(ana.page.locator("[data-round]")).toContainText("Little Yacht · Round 1");
    await ana.throwDice([5, 2, 5, 5, 1]);
    await ana.fillIn([0]);
    await ana.button("correct").click();
    expect(await ana.look()).toMatchObject({ dice: [], emptyPlaces: 5 });
    await ana.throwDice([5, 2, 5, 5, 4]);
    expect(await ana.look()).toMatchObject({ dice: [5, 2, 5, 5, 4], rollsUsed: 1 });

    await ana.pick("fives");
    await ana.answerWrongly();
    await ana.button("correct").click();
    await ana.throwDice([5, 2, 5, 5, 5]);
    expect(await ana.answerRightly()).toMatchObject({ answer: 20, tries: 0 });
    await expect(ana.page.locator("[data-last-turn]")).toHaveText("You scored 20.");
  });
});
