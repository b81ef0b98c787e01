import { signInChild } from "./support/accounts";
import { inStep, type Player } from "./support/play";
import { COUNTED, expect, storedQuestions, test, type Room } from "./support/play-class";

const COMMANDS = "**/commands";

/** Ana and Ben at one Yacht table on their own devices, both asked for the score of Choice. */
async function atAScore(room: Room) {
  const assignmentId = await room.assign({ preset: "yacht", seating: "ownDevices", ...COUNTED });
  const children = [room.ana, room.ben];
  const tableId = await room.seat(children, assignmentId);
  const players = await Promise.all(children.map((child) => room.signIn(child)));
  for (const player of players) await player.startNext();
  const current = players[0].page.locator("[data-seat][aria-current=true]");
  const seat = Number(await current.getAttribute("data-seat"));
  await players[seat].step();
  await players[seat].pick("choice");
  await inStep(players);
  const { answer } = (await players[seat].question())!;
  return { tableId, active: players[seat], other: players[1 - seat], child: children[seat], answer };
}

/** Holds back a page's commands, until the returned function is called. */
async function holdBack({ page }: Player) {
  await page.route(COMMANDS, (route) => route.abort());
  return () => page.unroute(COMMANDS);
}

test.describe("an answer that waits", { tag: "@tables" }, () => {
  test("is counted though the active child's came first", async ({ room }) => {
    const { active, other, answer } = await atAScore(room);
    const release = await holdBack(other);
    await other.send(answer + 1);
    await active.answerRightly();
    await inStep([active, other]);
    await other.act(release);
    await expect(other.page.locator("[data-verdict=late]")).toHaveText(
      "We saved your last answer. It was not right this time.",
    );
    expect([await storedQuestions(active), await storedQuestions(other)]).toEqual([1, 1]);
  });

  test("behind a hint, and through a pause, is a first try", async ({ room }) => {
    const { tableId, active, answer } = await atAScore(room);
    await active.page.context().setOffline(true);
    await active.button("hint").click();
    await active.send(answer);
    await room.teacher.call("POST", `${room.path}/pause`, { paused: true });
    await active.page.context().setOffline(false);
    await expect(active.page.locator("h1")).toHaveText("Eyes on your teacher!");
    await expect.poll(() => storedQuestions(active)).toBe(1);
    await room.teacher.call("POST", `/api/tables/${tableId}/end`, {});
    await expect(active.page.locator("[data-tally=firstTry]")).toContainText("1");
  });

  test("is sent from the home page after its table has ended", async ({ room }) => {
    const { tableId, active, answer } = await atAScore(room);
    const release = await holdBack(active);
    await active.send(answer);
    await active.page.getByRole("link", { name: "Home" }).click();
    await active.page.waitForURL("/home");
    await room.teacher.call("POST", `/api/tables/${tableId}/end`, {});
    await release();
    await expect.poll(() => storedQuestions(active)).toBe(1);
    await expect(active.page.locator("[data-answer-lost]")).toHaveCount(0);
  });

  test("and cannot be kept is told to the child, in their language", async ({ room, server }) => {
    const { active, child, answer } = await atAScore(room);
    const { page } = active;
    const release = await holdBack(active);
    await active.send(answer);
    await room.teacher.call("PATCH", `/api/students/${child.id}`, { locale: "es" });
    const { id: classId } = await room.teacher.call("POST", "/api/classes", {
      name: "Room 5",
      timeZone: "UTC",
    });
    await room.teacher.call("POST", `/api/students/${child.id}/move`, { classId });
    await page.waitForURL("/");
    await release();
    await signInChild(page, server, child);
    await page.goto("/home");

    const notice = page.locator("[data-answer-lost]");
    await expect(notice).toContainText("No pudimos guardar una de tus respuestas.");
    await page.reload();
    await notice.getByRole("button", { name: "Está bien" }).click();
    await expect(notice).toHaveCount(0);
  });
});
