import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { By } from "selenium-webdriver";
import { questionOn, readTable, type Question } from "../support/play";
import type { Device } from "./device";

const TABLE = "main[data-phase]";

/** Plays alone through WebDriver. It reads the table and works out its answers as `Player` does. */
export class Child {
  /** First tries, as the teacher's reports count them. */
  readonly counts = { asked: 0, right: 0 };

  constructor(private readonly device: Device) {}

  async startNext(): Promise<void> {
    await this.device.tap("main[data-ready=true] [data-next]");
    await this.device.find(`${TABLE}[data-ready=true]`);
  }

  /** Looks first, as a child does. The page ignores a double click, and a "None left" straight after a roll. */
  async press(action: string): Promise<void> {
    await sleep(action === "noneLeft" ? 1300 : 700);
    await this.device.tap(`[data-action="${action}"]`);
  }

  private look(): Promise<ReturnType<typeof readTable>> {
    return this.device.driver.executeScript(`return (${readTable})(document.querySelector("${TABLE}"))`);
  }

  /** Does something, and waits until the page shows the server's reply. */
  async act(action: () => Promise<unknown>): Promise<void> {
    const before = await this.device.driver.findElement(By.css(TABLE)).getDomAttribute("data-step");
    await action();
    await this.device.find(`main[data-waiting="0"]:not([data-step="${before}"])`);
  }

  /** Taps an answer in and sends it, without waiting for the reply. */
  async send(answer: Question["answer"]): Promise<void> {
    if (typeof answer === "number") {
      for (const digit of String(answer)) await this.device.tap(`[data-key="${digit}"]`);
    } else {
      if (answer.length === 0) return this.press("noneLeft");
      for (const at of answer) await this.device.tap(By.xpath(`(//*[@data-tray]//button)[${at + 1}]`));
    }
    await this.press("check");
  }

  /** Answers the open question rightly, by tapping unless another `way` is given. */
  async answer(way = (answer: Question["answer"]) => this.send(answer)): Promise<void> {
    const question = questionOn(await this.look())!;
    await this.act(() => way(question.answer));
    this.counts.asked++;
    if (question.tries === 0 && question.hintStep === 0) this.counts.right++;
  }

  /** Makes one move or answers one question. False once the game is over. */
  private async step(): Promise<boolean> {
    const { phase, canStop, rows } = await this.look();
    if (phase === "over") return false;
    if (phase === "answer") await this.answer();
    else if (phase === "watch") await this.device.find(`${TABLE}:not([data-phase="watch"])`);
    else await this.act(() => this.press(canStop ? "stop" : rows.length > 0 ? "pick" : "roll"));
    return true;
  }

  async playUntil(kind: Question["kind"]): Promise<Question> {
    for (;;) {
      const question = questionOn(await this.look());
      if (question?.kind === kind) return question;
      expect(await this.step(), `the game goes on until ${kind} is asked`).toBe(true);
    }
  }

  async playToEnd(): Promise<void> {
    while (await this.step());
  }
}
