import { tapPictures } from "./support/accounts";
import {
  inStep,
  playTogether,
  questionOn,
  stepTogether,
  type Player,
  type PlayerOptions,
} from "./support/play";
import { COUNTED, expect, ONE_ROUND, storedQuestions, test, type Room } from "./support/play-class";

const NAMES = ["Ana", "Ben", "Cleo"];

/** Children wait on their home pages, the teacher seats them, and each takes the table that appears. */
async function sitDown(room: Room, assignment: object, count: number, options: PlayerOptions = {}) {
  const children = [room.ana, room.ben, room.cleo].slice(0, count);
  const assignmentId = await room.assign({ ...assignment, seating: "ownDevices" });
  const players = await Promise.all(children.map((child) => room.signIn(child, options)));
  for (const { page } of players)
    await expect(page.getByText("Your teacher will pick your table")).toBeVisible();
  const tableId = await room.seat(children, assignmentId);
  for (const player of players) {
    await expect(player.page.locator("[data-next]")).toContainText("Your table is ready!");
    await player.startNext();
  }
  return { players, tableId };
}

async function activeSeat(players: Player[]) {
  await inStep(players);
  return Number(await players[0].page.locator("[data-seat][aria-current=true]").getAttribute("data-seat"));
}

/** A game with real dice that Ana and Ben share on Ana's device. */
async function shareRealDice(room: Room, rules: object) {
  const assignmentId = await room.assign({
    preset: "classicSevens",
    rules,
    dice: "real",
    seating: "sharedDevice",
  });
  await room.seat([room.ana, room.ben], assignmentId, "sharedDevice");
  const device = await room.signIn(room.ana);
  await device.startNext();
  return device;
}

async function playTurn(device: Player, faces: number[]) {
  await device.throwDice(faces);
  while ((await device.look()).phase === "answer") await device.step();
  // A turn with no roll left ends by itself.
  if ((await device.look()).canStop) await device.act(() => device.button("stop").click());
}

test.describe("children at a table", { tag: "@tables" }, () => {
  test("three play Sevens: the starter's rolls limit the others, and the start passes on", async ({
    room,
  }) => {
    // Of three dice a pair always leaves one, so every turn has a sum and can roll again.
    const rules = { rounds: 2, diceCount: 3, groupSize: "pairs" };
    const { players } = await sitDown(room, { preset: "classicSevens", rules, ...COUNTED }, 3, { rolls: 2 });
    const first = await activeSeat(players);
    await expect(players[0].page.locator("[data-start-rolls]")).toContainText(
      `${NAMES[first]} rolled highest and starts.`,
    );

    for (const starter of [first, (first + 1) % 3]) {
      expect(await activeSeat(players)).toBe(starter);
      const [next, last] = [(starter + 1) % 3, (starter + 2) % 3];
      await expect(players[starter].page.locator("[data-turn]")).toContainText("Your turn!");
      await expect(players[next].page.locator("[data-turn]")).toContainText(`${NAMES[starter]}’s turn`);
      while ((await activeSeat(players)) === starter) await stepTogether(players);
      await expect(players[next].page.locator("[data-rolls]")).toContainText(
        `${NAMES[starter]} rolled 2 times, so everyone gets 2 rolls.`,
      );
      await players[next].step();
      while ((await players[next].look()).phase !== "choose") await stepTogether(players);
      await expect(players[next].button("roll")).toContainText("1 roll left");
      while ((await activeSeat(players)) !== last) await stepTogether(players);
      const round = players[last].page.locator("[data-round]");
      const before = await round.allInnerTexts();
      while ((await round.allInnerTexts())[0] === before[0]) await stepTogether(players);
    }

    for (const player of players) {
      await expect(player.table).toHaveAttribute("data-phase", "over");
      expect(player.counts.playAlong).toBeGreaterThan(0);
      expect(await storedQuestions(player)).toBe(player.counts.asked);
    }
  });

  test("three play Yacht, and the game counts for each of them", async ({ room }) => {
    const { players } = await sitDown(room, { preset: "yacht", rules: { card: "numbers" } }, 3, {
      keyboard: true,
    });
    await playTogether(players);

    const totals = (await players[0].page.locator("[data-total]").allInnerTexts()).map(Number);
    const winners = NAMES.filter((_, seat) => totals[seat] === Math.max(...totals));
    for (const [seat, player] of players.entries()) {
      expect(player.counts).toMatchObject({ asked: 18, playAlong: 12 });
      await expect(player.page.locator("[data-tally=answered]")).toContainText("18");
      const alone = winners[0] === NAMES[seat] ? "You win!" : `${winners[0]} wins!`;
      await expect(player.page.locator("h1")).toContainText(winners.length > 1 ? "share the win" : alone);
      await player.button("exit").click();
      const home = await player.page.evaluate(async () => (await fetch("/api/home")).json());
      expect(home.assignments).toMatchObject([{ done: 1, complete: true }]);
      // These players pick rows blindly, and now and then the dice make so many zeros that no present is earned yet.
      const words = home.garden.triesOwed > 0 ? "Take your time" : "All done!";
      await expect(player.page.getByText(words)).toBeVisible();
    }
  });

  test("a wrong answer stays private, and an unanswered play-along question counts for nothing", async ({
    room,
  }) => {
    const { players } = await sitDown(room, { preset: "yacht", ...COUNTED }, 2);
    const seat = await activeSeat(players);
    const [active, other] = [players[seat], players[1 - seat]];
    await active.step();
    await active.pick("choice");
    await expect(other.page.getByRole("heading", { name: "What do you get?" })).toBeVisible();
    await active.answerWrongly();
    await other.page.reload();
    await other.ready();
    expect(await other.question()).toMatchObject({ playAlong: true, tries: 0, hintStep: 0 });

    const { answer } = await active.answerRightly();
    await expect(other.page.locator("[data-verdict=table]")).toContainText(`= ${answer}`);
    expect(await other.question()).toBeNull();
    expect(await storedQuestions(other)).toBe(0);
  });

  test("half an answer to a play-along question is not graded against the next one", async ({ room }) => {
    const { players } = await sitDown(room, { preset: "yacht", ...COUNTED }, 2);
    const seat = await activeSeat(players);
    const [active, other] = [players[seat], players[1 - seat]];
    await expect(other.page.locator("[data-announcer]")).toContainText(
      `${NAMES[seat]} rolled highest and starts.`,
    );
    await active.step();
    await active.pick("choice");
    await other.fillIn(1);
    await other.page.clock.install();
    await other.page.clock.pauseAt(Date.now() + 5000);

    await active.button("switch").click();
    await active.pick("fives");
    await expect(other.page.locator("[data-prompt]")).toHaveAttribute("data-category", "fives");
    await other.page.keyboard.type("9\n");
    await expect(other.page.getByLabel("Your answer")).toHaveValue("");

    await other.page.clock.runFor(1500);
    await other.page.clock.resume();
    expect(await other.answerRightly()).toMatchObject({ tries: 0 });
  });

  test("a child playing alone is called to a shared table, where each turn is in its child's language", async ({
    room,
  }) => {
    await room.teacher.call("PATCH", `/api/students/${room.ben.id}`, { locale: "es" });
    const assignmentId = await room.assign({ preset: "littleYacht" });
    const ana = await room.signIn(room.ana);
    await ana.startNext();
    await expect(ana.page.locator("[data-example]")).toContainText("15");
    const tableId = await room.seat([room.ana, room.ben], assignmentId, "sharedDevice");
    await ana.page.getByRole("link", { name: "Your table is ready!" }).click();
    await ana.page.waitForURL(`/play/${tableId}`);
    await ana.ready();

    for (let turn = 0; turn < 2; turn++) {
      const seat = await activeSeat([ana]);
      await expect(ana.button("roll")).toHaveText(["Roll", "Tirar"][seat]);
      await expect(ana.page.locator("html")).toHaveAttribute("lang", ["en", "es"][seat]);
      await expect(ana.page.getByRole("banner").getByRole("link")).toHaveText(["Home", "Inicio"][seat]);
      for (let steps = 0; steps < 3; steps++) await ana.step();
    }
  });

  test("a child who has finished at one table is called from its end page to the next", async ({ room }) => {
    const device = await shareRealDice(room, { rounds: 1 });
    for (let turn = 0; turn < 2; turn++) await playTurn(device, [6, 6, 6, 6, 6, 6]);
    await expect(device.table).toHaveAttribute("data-phase", "over");
    const tableId = await room.seat([room.ana, room.cleo], await room.assign({ preset: "make5" }));
    await device.page.getByRole("link", { name: "Your table is ready!" }).click();
    await device.page.waitForURL(`/play/${tableId}`);
  });

  test("a point goal reached in mid-round waits for the round to end", async ({ room }) => {
    const device = await shareRealDice(room, { ending: "goal", goal: 30 });
    const second = NAMES[1 - (await activeSeat([device]))];
    await playTurn(device, [6, 6, 6, 5, 5, 5]);
    await expect(device.page.locator("[data-turn]")).toContainText(`${second}’s turn`);
    await playTurn(device, [6, 6, 6, 6, 6, 6]);
    await expect(device.page.locator("h1")).toHaveText(`${second} wins!`);
  });

  test("a tie is a shared win", async ({ room }) => {
    const device = await shareRealDice(room, { rounds: 1 });
    await playTurn(device, [4, 3, 6, 6, 5, 5]);
    await playTurn(device, [6, 1, 6, 6, 6, 4]);
    await expect(device.page.locator("h1")).toHaveText("Ana and Ben share the win!");
    await expect(device.page.getByRole("img", { name: "Winner" })).toHaveCount(2);
  });

  test("a partner joins one device with their own pictures, and each answer goes to its child", async ({
    room,
  }) => {
    await room.assign({ preset: "yacht", rules: { card: "numbers" }, ...COUNTED });
    const device = await room.signIn(room.ana, { keyboard: true });
    const { page } = device;
    await expect(page.locator("main[data-ready=true]")).toBeVisible();
    for (const name of ["With friends", "Ben", "Next"]) await page.getByRole("button", { name }).click();
    const pad = await page
      .getByRole("dialog")
      .locator("[aria-pressed]")
      .evaluateAll((all) => all.map((each) => each.ariaLabel!));
    await tapPictures(page, pad.filter((name) => !room.ben.pictures.includes(name)).slice(0, 3));
    await expect(page.getByText("Those are not your pictures.")).toBeVisible();
    await tapPictures(page, room.ben.pictures);

    await device.ready();
    const ben = await room.signIn(room.ben);
    const first = await activeSeat([device]);
    await expect(page.locator("[data-turn]")).toContainText(`${NAMES[first]}’s turn`);
    for (let steps = 0; steps < 3; steps++) await device.step();
    expect([await storedQuestions(device), await storedQuestions(ben)]).toEqual([1 - first, first]);
    await device.playToEnd();
    expect([await storedQuestions(device), await storedQuestions(ben)]).toEqual([6, 6]);
    await expect(page.locator("[data-child-name]")).toHaveText("Ana");
  });

  test("the computer moves by itself, and waits while the child checks its sum", async ({ room }) => {
    const rules = { rounds: 1, diceCount: 3, groupSize: "pairs" };
    await room.assign({ preset: "classicSevens", rules, seating: "bot", ...COUNTED });
    const ana = await room.signIn(room.ana);
    await ana.page.clock.install();
    await ana.startNext();
    // One look decides each step. Between two looks the computer's only sum could appear, and be answered.
    for (let seen = await ana.look(); !questionOn(seen)?.playAlong; seen = await ana.look()) {
      await (seen.phase === "watch" ? ana.page.waitForTimeout(200) : ana.step());
    }

    const step = await ana.table.getAttribute("data-step");
    await ana.page.clock.runFor(15_000);
    await expect(ana.page.locator("[data-turn]")).toContainText("Pip’s turn");
    await expect(ana.button("goOn")).toBeVisible();
    await expect(ana.table).toHaveAttribute("data-step", step!);
    await ana.playToEnd();
    expect(await storedQuestions(ana)).toBe(ana.counts.asked);
  });

  test("real dice are tapped in, and only those not held are asked for again", async ({ room }) => {
    await room.assign({ preset: "yacht", dice: "real" });
    const ana = await room.signIn(room.ana);
    await ana.startNext();
    await ana.throwDice([5, 2, 5, 5, 1]);
    await ana.fillIn([0, 2, 3]);
    await ana.button("roll").click();
    expect(await ana.look()).toMatchObject({ dice: [5, 5, 5], emptyPlaces: 2 });
    await ana.throwDice([5, 5]);
    await ana.pick("yacht");
    await ana.answerRightly();
    await expect(ana.page.locator("[data-last-turn]")).toHaveText("You scored 50.");
  });

  test("the teacher pauses the class, lends a seat to the computer and ends the table", async ({ room }) => {
    const { players, tableId } = await sitDown(room, ONE_ROUND, 2);
    const [ana, ben] = players;
    await room.teacher.call("POST", `${room.path}/pause`, { paused: true });
    for (const { page } of players) await expect(page.locator("h1")).toHaveText("Eyes on your teacher!");
    await expect(ana.page.locator("[data-tray]")).toHaveCount(0);
    await room.teacher.call("POST", `${room.path}/pause`, { paused: false });

    const seat = await activeSeat(players);
    await room.teacher.call("POST", `/api/tables/${tableId}/bot`, { seat: 1 - seat });
    await players[1 - seat].act(() => players[1 - seat].button("takeBack").click());
    await expect(players[1 - seat].button("takeBack")).toHaveCount(0);
    await room.teacher.call("POST", `/api/tables/${tableId}/bot`, { seat });
    await expect(players[1 - seat].page.locator("[data-turn]")).toContainText(`Pip plays for ${NAMES[seat]}`);
    await expect(ana.page.locator("[data-tray] [data-face]").first()).toBeVisible();

    await room.teacher.call("POST", `/api/tables/${tableId}/end`, {});
    for (const { page } of players) await expect(page.locator("h1")).toHaveText("This game was stopped.");
    await ana.button("exit").click();
    await expect(ana.page.getByText("Your teacher will pick your table")).toBeVisible();
    await room.teacher.call("POST", `/api/students/${room.ben.id}/reset-pictures`, {});
    await ben.page.waitForURL("/");
  });

  test("a game goes on through a restart, and by polling where streams are blocked", async ({
    room,
    server,
  }) => {
    const { players } = await sitDown(room, { ...ONE_ROUND, ...COUNTED }, 2);
    await players[1].page.route("**/stream", (route) => route.abort());
    const active = players[await activeSeat(players)];
    await active.step();
    const question = (await active.question())!;

    await server.stop();
    await active.send(question.answer);
    await expect(active.page.locator("[data-verdict=offline]")).toBeVisible();
    await active.act(() => server.start());
    await playTogether(players);
    for (const player of players) {
      expect(await storedQuestions(player)).toBe(player.counts.asked + (player === active ? 1 : 0));
    }
  });
});
