import { gzipSync } from "node:zlib";
import { chromium, type Browser, type CDPSession, type Page } from "@playwright/test";
import { inStep, Player } from "@/e2e/support/play";
import { findBrowser, installBrowserIfNeeded } from "@/tools/scripts/browser";
import type { BusyChild } from "./child";
import { median, type Figures } from "./measure";
import type { Site } from "./site";

const SLOWDOWN = 4;
const TAPS = 30;

/** Every script that a table's HTML loads, gzipped. `noModule` ones are for browsers that Pipsum does not support. */
async function scriptsKb({ user }: BusyChild, tableId: string): Promise<number> {
  const html = await user.text("GET", `/play/${tableId}`);
  const tags = (html.match(/<script [^>]*src="[^>]*>|<link [^>]*as="script"[^>]*>/g) ?? []).filter(
    (tag) => !/nomodule/i.test(tag),
  );
  let bytes = 0;
  for (const source of new Set(tags.map((tag) => /(?:src|href)="([^"]+)"/.exec(tag)?.[1] ?? ""))) {
    bytes += gzipSync(await user.text("GET", source)).length;
  }
  return bytes / 1000;
}

export async function playPageKb(site: Site): Promise<Figures> {
  const child = (await site.seat(1))[0]!;
  const sizeOf = async (preset: string): Promise<number> =>
    scriptsKb(child, (await child.user.call("POST", "/api/tables", { preset })).id);
  const [sevens, yacht, stonesPageKb] = [
    await sizeOf("classicSevens"),
    await sizeOf("yacht"),
    await sizeOf("addingStones"),
  ];
  return { playPageKb: Math.max(sevens, yacht, stonesPageKb), stonesPageKb };
}

// Notes the time of the last tap, and of the first frame after the table has changed. Pages share the system's clock.
const STOPWATCH = `{
  window.__name = (named) => named; // tsx puts calls to this into the functions that Player runs in the page.
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("pointerup", (event) => (window.tappedAt = performance.timeOrigin + event.timeStamp), true);
  new MutationObserver(() => {
    window.shownAt = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(now()))));
  }).observe(document, { subtree: true, attributeFilter: ["data-step"] });
}`;

// Frames drawn in the next half second, as a share of the 30 that a screen of 60 Hz shows.
const FRAME_RATE = `new Promise((resolve) => {
  let frames = 0;
  const end = performance.now() + 500;
  requestAnimationFrame(function count(now) {
    if (now < end) requestAnimationFrame(count), frames++;
    else resolve(frames / 30);
  });
})`;

async function deviceOf(browser: Browser, child: BusyChild): Promise<Page> {
  const url = child.user.origin;
  const context = await browser.newContext({ baseURL: url, viewport: { width: 1366, height: 650 } });
  await context.addCookies([...child.user.cookies].map(([name, value]) => ({ name, value, url })));
  const page = await context.newPage();
  await page.addInitScript(STOPWATCH);
  return page;
}

/** Chromium slows a page by keeping a core busy, so the pages are slowed only for the tap that is timed. */
async function whileSlowed(sessions: CDPSession[], work: () => Promise<void>): Promise<void> {
  const slowBy = (rate: number): Promise<unknown> =>
    Promise.all(sessions.map((session) => session.send("Emulation.setCPUThrottlingRate", { rate })));
  await slowBy(SLOWDOWN);
  await work();
  await slowBy(1);
}

/** Two children at one table, each in a slowed Chromium. */
export async function screenTimes(site: Site): Promise<Figures> {
  const children = await site.seat(2);
  const room = site.classes[0]!;
  const teacher = await site.teacherOf(room);
  const { tableIds } = await teacher.call<{ tableIds: string[] }>("POST", `/api/classes/${room.id}/tables`, {
    game: "sevens",
    rules: { rounds: 20, steps: true, partner: true, runningTotal: true, groupSize: "pairs" },
    tables: [children.map(({ student }) => student.id)],
  });

  installBrowserIfNeeded();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  try {
    const players: Player[] = [];
    for (const child of children) {
      const player = new Player(await deviceOf(browser, child));
      await player.page.goto(`/play/${tableIds[0]}`);
      await player.ready();
      players.push(player);
    }

    const sessions = await Promise.all(players.map(({ page }) => page.context().newCDPSession(page)));
    const [verdicts, broadcasts, frameRates]: [number[], number[], number[]] = [[], [], []];
    while (verdicts.length < TAPS) {
      const { phase, prompt } = await players[0]!.look();
      const waits = phase === "watch" || prompt?.playAlong === "true";
      const [mover, other] = waits ? [players[1]!, players[0]!] : [players[0]!, players[1]!];
      const question = await mover.question();
      if (!question) {
        if (phase === "over") throw new Error("The game ended before there were enough answers.");
        // With no step to make, a page is about to roll by itself.
        if (!(await mover.step())) await mover.page.waitForTimeout(50);
        await inStep(players);
        continue;
      }
      const noneLeft = Array.isArray(question.answer) && question.answer.length === 0;
      await mover.fillIn(question.answer);
      // Every tenth answer is followed for longer, to see how smoothly the dice then move.
      const watched = verdicts.length % 10 === 0;
      await whileSlowed(sessions, async () => {
        await mover.act(() => mover.button(noneLeft ? "noneLeft" : "check").click());
        await inStep(players);
        const tappedAt = await mover.page.evaluate<number>("window.tappedAt");
        verdicts.push((await mover.page.evaluate<number>("window.shownAt")) - tappedAt);
        broadcasts.push((await other.page.evaluate<number>("window.shownAt")) - tappedAt);
        if (watched) frameRates.push(await mover.page.evaluate<number>(FRAME_RATE));
      });
    }
    site.otherAttempts += verdicts.length;
    return {
      tapToVerdictMs: median(verdicts),
      moveToOtherSeatMs: median(broadcasts),
      slowedFrameRate: median(frameRates),
    };
  } finally {
    await browser.close();
  }
}
