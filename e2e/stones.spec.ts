import type { Page } from "@playwright/test";
import type { CommandReply, WireCommand } from "@/lib/engine/wire";
import { expectAccessible } from "./support/accessible";
import { expect, test } from "./support/play-class";

const PHONE = { viewport: { width: 360, height: 640 } };
/** Longer than the page waits before it rolls. */
const A_HOP_AND_MORE_MS = 1500;

/** Notes every command that the page sends, and every reply that it gets. */
function overhear(page: Page) {
  const [sent, replies]: [WireCommand[], CommandReply[]] = [[], []];
  page.on("requestfinished", async (request) => {
    if (!request.url().endsWith("/commands")) return;
    sent.push(request.postDataJSON());
    // A reload can take a reply's body with it.
    const reply = await (await request.response())?.json().catch(() => null);
    if (reply) replies.push(reply);
  });
  return { sent, replies };
}

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test(
  "a child crosses the stones in Spanish, whatever gets in the way",
  { tag: "@path" },
  async ({ openRoom }) => {
    const room = await openRoom({ locale: "es" });
    await room.assign({ game: "stones", rules: { stones: 8, stage9: true } });
    const ana = await room.signIn(room.ana, {}, PHONE);
    const { page } = ana;
    const { sent, replies } = overhear(page);
    const question = page.locator("[data-prompt]");
    const crossed = (taken: number) =>
      expect(page.getByRole("img", { name: `${taken} de 8 piedras` })).toBeVisible();
    const buttons = () => Promise.all(["check", "hint"].map((action) => ana.button(action).boundingBox()));
    const typeAnswer = async () => {
      await expect(question).toBeVisible();
      await page.keyboard.type(`${(await ana.question())!.answer}\n`);
    };

    await test.step("the dice come by themselves, and the cup lifts on a tapped answer", async () => {
      await ana.startNext();
      await expect(page.getByRole("heading", { name: /^Juntos suman 1\d\./ })).toBeVisible();
      await expect(page.locator("[data-cup=down]")).toBeVisible();
      await expectAccessible(page);
      const { dice, answer } = (await ana.question())!;
      expect(dice).toHaveLength(1);
      const before = await buttons();

      // A hidden page waits with the next dice.
      await setHidden(page, true);
      await ana.answerRightly();
      await page.waitForTimeout(A_HOP_AND_MORE_MS);
      await expect(page.locator("[data-cup=lifted]")).toBeVisible();
      expect(await ana.look()).toMatchObject({ phase: "watch", dice: [...dice, answer] });
      expect(await buttons()).toEqual(before);
      await crossed(1);

      // Keys pressed between stones belong to no question.
      await page.keyboard.type("55");
      await page.locator('[data-key="5"]').click();
      await setHidden(page, false);
      await expect(question.getByRole("textbox")).toHaveValue("");
    });

    await test.step("a miss gets three steps of help, and no button moves", async () => {
      const before = await buttons();
      for (const step of [1, 2, 3]) {
        await ana.answerWrongly();
        await expect(page.locator(`[data-hint="${step}"]`)).toBeVisible();
        expect(await buttons()).toEqual(before);
      }
      await expectAccessible(page);
      await ana.answerRightly();
      await crossed(2);
    });

    await test.step("a reload goes on, between stones or in the middle of one", async () => {
      await page.reload();
      await expect(question).toBeVisible();
      const { terms } = await ana.look();
      await page.reload();
      await ana.ready();
      expect((await ana.look()).terms).toEqual(terms);
      await typeAnswer();
      await crossed(3);
    });

    await test.step("a cut network loses neither an answer nor a roll", async () => {
      const offline = page.locator("[data-verdict=offline]");
      await expect(question).toBeVisible();
      await page.context().setOffline(true);
      await typeAnswer();
      await expect(offline).toBeVisible();
      await setHidden(page, true);
      await page.context().setOffline(false);
      await crossed(4);
      await expect(ana.table).toHaveAttribute("data-waiting", "0");

      await page.context().setOffline(true);
      await setHidden(page, false);
      await expect(ana.table).toHaveAttribute("data-waiting", "1");
      await page.context().setOffline(false);
      await expect(question).toBeVisible();
    });

    await test.step("the teacher's pause keeps the stone", async () => {
      await room.teacher.call("POST", `${room.path}/pause`, { paused: true });
      await expect(question).toBeHidden();
      await room.teacher.call("POST", `${room.path}/pause`, { paused: false });
    });

    await test.step("the keyboard alone takes the rest, and the end has no score", async () => {
      for (const taken of [5, 6, 7]) {
        await typeAnswer();
        await crossed(taken);
      }
      await typeAnswer();
      await expect(page.getByRole("heading", { name: "¡Cruzaste el río!" })).toBeVisible();
      await expect(page.locator("[data-tally]")).toHaveText([/^8/, /^7/]);
      await expect(page.locator("[data-total]")).toHaveCount(0);
      await expectAccessible(page);
    });

    await test.step("answers carry their time, and replies give nothing away", async () => {
      const answers = sent.filter((command) => command.type === "answer");
      const untimed = answers.filter(({ milliseconds }) => milliseconds === undefined);
      expect(untimed.map(({ prompt }) => prompt)).toEqual([3]);

      const asking = replies.map(({ view }) => view).filter(({ prompt }) => prompt);
      expect(asking.length).toBeGreaterThan(8);
      for (const { board } of asking)
        expect([board.dice, board.walk?.stone?.result]).toEqual([[board.walk?.stone?.terms[1]], null]);
      expect(JSON.stringify(replies)).not.toMatch(/"(fact|stage\w*|placement|closing)"/);
    });
  },
);
