import { COUNTED, expect, ONE_ROUND, storedQuestions, test, type Room } from "./support/play-class";

const COMMANDS = "**/commands";

/** Ana, about to add 6 + 6 + 6 + 5 + 5 + 5 as her second question. */
async function atASum(room: Room) {
  await room.assign({ ...ONE_ROUND, ...COUNTED, dice: "real" });
  const ana = await room.signIn(room.ana);
  await ana.startNext();
  await ana.playUntil("addLeft");
  return ana;
}

test.describe("on bad wifi", { tag: "@tables" }, () => {
  test("an answer given offline is kept, gets no verdict, and is sent when the wifi is back", async ({
    room,
  }) => {
    const ana = await atASum(room);
    const { page } = ana;
    await page.context().setOffline(true);
    await ana.send(33);
    await expect(page.locator("[data-verdict]")).toHaveText("Waiting for the wifi. We will send it for you.");
    await expect(page.getByLabel("Your answer")).toHaveValue("33");

    await page.context().setOffline(false);
    await expect(ana.button("stop")).toHaveText("Keep 33");
    expect(await storedQuestions(ana)).toBe(2);
  });

  test("choosing a die or a key waits for no network", async ({ room }) => {
    await room.assign({ ...ONE_ROUND, ...COUNTED, dice: "real" });
    const ana = await room.signIn(room.ana);
    const { page } = ana;
    await ana.startNext();
    await ana.playUntil("findGroup");
    await page.context().setOffline(true);
    const chosen = ana.table.locator("[data-tray] button[aria-pressed=true]");
    await ana.fillIn([0, 2]);
    await expect(chosen).toHaveCount(2);
    await ana.fillIn([0, 2]);
    await expect(chosen).toHaveCount(0);

    await page.context().setOffline(false);
    await ana.playUntil("addLeft");
    await page.context().setOffline(true);
    await ana.fillIn(33);
    await expect(page.getByLabel("Your answer")).toHaveValue("33");
  });

  test("a waiting answer survives a reload and is sent again with the same id", async ({ room }) => {
    const ana = await atASum(room);
    const { page } = ana;
    const ids = new Set<string>();
    page.on("request", (request) => request.method() === "POST" && ids.add(request.postDataJSON().id));
    await page.route(COMMANDS, (route) => route.abort());
    await ana.send(32);
    await ana.button("check").click();
    await page.reload();
    await expect(page.getByLabel("Your answer")).toHaveValue("32");
    await expect(page.locator("[data-hint]")).toHaveCount(0);

    await ana.act(() => page.unroute(COMMANDS));
    expect(await ana.question()).toMatchObject({ tries: 1 });
    expect(ids.size).toBe(1);
  });

  test("the game plays on while its pictures cannot be fetched, and gets them later", async ({ room }) => {
    const ana = await atASum(room);
    const { page } = ana;
    const withPage = await page.evaluate(async () => (await fetch(location.href)).text());
    await page.route(
      ({ pathname }) => pathname.endsWith(".js") && !withPage.includes(pathname),
      (route) => route.abort(),
    );
    await page.reload();
    await expect(page.getByLabel("Your answer")).toBeFocused();
    await ana.answerWrongly();
    await expect(page.locator("[data-hint]")).toContainText("Work it out again");
    await expect(ana.table).toHaveAttribute("data-ready", "false");

    await page.unrouteAll();
    await ana.ready();
  });

  test("an answer whose reply is lost is stored once", async ({ room }) => {
    const ana = await atASum(room);
    const { page } = ana;
    await page.evaluate(() => {
      const fetchWithReply = fetch;
      const outcomes: unknown[] = [];
      Object.assign(window, { outcomes });
      window.fetch = async (url, init) => {
        const reply = await fetchWithReply(url, init);
        if (!String(url).endsWith("/commands")) return reply;
        if (outcomes.push((await reply.clone().json()).outcome) === 1)
          throw new TypeError("The reply was lost.");
        return reply;
      };
    });

    await ana.answerWrongly();
    expect(await page.evaluate("outcomes")).toEqual([{ type: "wrong" }, { type: "wrong" }]);
    await page.reload();
    expect(await ana.question()).toMatchObject({ tries: 1, hintStep: 1 });
    expect(await storedQuestions(ana)).toBe(2);
  });
});
