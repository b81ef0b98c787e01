// A player that knows only what the page shows, in any language. It does its own arithmetic and imports none of
// Pipsum's, so that a mistake in the product's grading fails a test.
import { expect, type Locator, type Page } from "@playwright/test";
import type { PromptKind } from "@/lib/tutor/prompts";

export type Part = "adding" | "subtracting" | "multiplying" | "finding" | "rules";

export interface Question {
  kind: PromptKind;
  part: Part;
  dice: number[];
  /** A number; or the positions of a group, with none for "none left". */
  answer: number | number[];
  tries: number;
  hintStep: number;
  playAlong: boolean;
}

export interface PlayerOptions {
  /** How many wrong answers to give before the right one. `index` counts this player's questions from 0. */
  wrongTries?: (question: Question, index: number) => number;
  /** How many times to roll in a turn, if the rules allow that many. */
  rolls?: number;
  /** The faces to tap in at a table with real dice. */
  throwDice?: (count: number) => number[];
  /** Never touches the mouse. */
  keyboard?: boolean;
  fourOfAKind?: "allDice" | "fourDice";
}

const FACE_ROWS = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);

function groupIn(dice: number[], target: number, pairsOnly: boolean): number[] {
  const subsets = dice.reduce<number[][]>(
    (all, _, at) => [...all, ...all.map((some) => [...some, at])],
    [[]],
  );
  const groups = subsets.filter(
    (some) => total(some.map((at) => dice[at]!)) === target && (!pairsOnly || some.length === 2),
  );
  return groups.sort((a, b) => a.length - b.length)[0] ?? [];
}

function categoryScore(category: string, dice: number[], fourOfAKind: string): [number, Part] {
  const added = (sum: number): [number, Part] => [sum, sum > 0 ? "adding" : "rules"];
  const sorted = [...dice].sort();
  const alike = [...new Set(dice)]
    .map((face) => dice.filter((other) => other === face).length)
    .sort()
    .join("");
  const face = FACE_ROWS.indexOf(category) + 1;
  if (face > 0) return added(total(dice.filter((other) => other === face)));
  if (category === "choice") return added(total(dice));
  if (category === "fullHouse") return added(alike === "23" ? total(dice) : 0);
  if (category === "fourOfAKind") {
    if (alike !== "14" && alike !== "5") return added(0);
    return added(fourOfAKind === "fourDice" ? sorted[2]! * 4 : total(dice));
  }
  if (category === "yacht") return [alike === "5" ? 50 : 0, "rules"];
  return [sorted.join("") === (category === "littleStraight" ? "12345" : "23456") ? 30 : 0, "rules"];
}

/** Runs in the browser, so it can use nothing else in this file. */
export function readTable(main: HTMLElement) {
  const numbers = (selector: string, name: string) =>
    [...main.querySelectorAll<HTMLElement>(selector)].map((element) => Number(element.dataset[name]));
  const sentence = main.querySelector<HTMLElement>("[data-prompt]");
  return {
    phase: main.dataset.phase!,
    input: main.dataset.input,
    dice: numbers("[data-tray] [data-face]", "face"),
    emptyPlaces: main.querySelectorAll("[data-tray] [data-empty]").length,
    terms: numbers("[data-prompt] [data-term]", "term"),
    target: numbers("[data-prompt] [data-target]", "target")[0] ?? 0,
    sign: sentence?.textContent?.match(/[−×]/)?.[0] ?? "+",
    alone: main.querySelector("[data-seat]") === null,
    prompt: sentence && { ...sentence.dataset },
    realDice: main.dataset.dice === "real",
    /** Undefined when no roll is on offer. */
    rollsUsed: numbers('[data-action="roll"]', "rollsUsed").at(0),
    canStop: main.querySelector('[data-action="stop"]') !== null,
    rows: [...main.querySelectorAll<HTMLElement>('[data-action="pick"]')].map((row) => row.dataset.category!),
  };
}

export function questionOn(
  { prompt, dice, terms, sign, target }: ReturnType<typeof readTable>,
  fourOfAKind = "allDice",
): Question | null {
  if (!prompt) return null;
  const kind = prompt.prompt as Question["kind"];
  let [answer, part]: [Question["answer"], Part] = [total(terms), "adding"];
  if (prompt.groupSize) [answer, part] = [groupIn(dice, target, prompt.groupSize === "pairs"), "finding"];
  else if (target > 0) answer = target - total(terms);
  else if (prompt.category) [answer, part] = categoryScore(prompt.category, dice, fourOfAKind);
  else if (sign === "−") answer = terms[0]! - terms[1]!;
  else if (sign === "×") answer = terms[0]! * terms[1]!;
  if (sign !== "+") part = sign === "−" ? "subtracting" : "multiplying";
  const [tries, hintStep] = [Number(prompt.tries), Number(prompt.hintStep)];
  return { kind, part, dice, answer, tries, hintStep, playAlong: prompt.playAlong === "true" };
}

export class Player {
  /** First tries, as the teacher's reports count them. The page does not tell which stones are for placement, so those count here too. */
  readonly counts = {
    asked: 0,
    right: 0,
    wrongAnswers: 0,
    playAlong: 0,
    adding: { asked: 0, right: 0 },
    subtracting: { asked: 0, right: 0 },
    multiplying: { asked: 0, right: 0 },
    finding: { asked: 0, right: 0 },
    rules: { asked: 0, right: 0 },
  };
  readonly table: Locator;

  constructor(
    readonly page: Page,
    private readonly options: PlayerOptions = {},
  ) {
    this.table = page.locator("main[data-phase]");
  }

  button(action: string): Locator {
    return this.table.locator(`[data-action="${action}"]`).first();
  }

  /** Presses the big button of the home page. */
  async startNext(): Promise<void> {
    // A tap before the page's script has loaded does nothing.
    await expect(this.page.locator("main[data-ready=true]")).toBeVisible();
    await this.press(this.page.locator("[data-next]"));
    await this.ready();
  }

  async ready(): Promise<void> {
    await expect(this.table).toHaveAttribute("data-ready", "true");
  }

  /** All that the page shows, read at one instant. */
  look() {
    return this.table.evaluate(readTable);
  }

  /** The question on the page with this player's own answer to it, or null. */
  async question(): Promise<Question | null> {
    return questionOn(await this.look(), this.options.fourOfAKind);
  }

  /** Clicks it, or tabs to it and presses it. */
  async press(target: Locator): Promise<void> {
    if (!this.options.keyboard) return target.click();
    for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
      expect(tabs, "the button can be reached with Tab").toBeLessThan(60);
      await this.page.keyboard.press("Tab");
    }
    await this.page.keyboard.press((await target.getAttribute("href")) ? "Enter" : "Space");
  }

  /** Does something, and waits until the page shows the server's reply. */
  async act(action: () => Promise<unknown>): Promise<void> {
    const before = await this.table.getAttribute("data-step");
    await action();
    await this.page.waitForFunction(
      (step) => document.querySelector(`main[data-waiting="0"]:not([data-step="${step}"])`),
      before,
    );
  }

  private async tapKeys(digits: (string | number)[]): Promise<void> {
    if (this.options.keyboard) return this.page.keyboard.type(digits.join(""));
    for (const digit of digits) await this.table.locator(`[data-key="${digit}"]`).click();
  }

  /** Puts an answer on the page without sending it. */
  async fillIn(answer: Question["answer"]): Promise<void> {
    if (typeof answer === "number") return this.tapKeys([...String(answer)]);
    const { dice } = await this.look();
    if (this.options.keyboard) return this.tapKeys(answer.map((position) => dice[position]!));
    for (const position of answer) await this.table.locator("[data-tray] button").nth(position).click();
  }

  /** Fills in an answer and sends it, without waiting for the reply or counting it. */
  async send(answer: Question["answer"]): Promise<void> {
    if (Array.isArray(answer) && answer.length === 0) return this.press(this.button("noneLeft"));
    await this.fillIn(answer);
    await (this.options.keyboard ? this.page.keyboard.press("Enter") : this.button("check").click());
  }

  private count(question: Question, right: boolean): void {
    if (question.tries > 0 || question.hintStep > 0) return;
    for (const count of [this.counts, this.counts[question.part]]) {
      count.asked++;
      if (right) count.right++;
    }
    if (question.playAlong) this.counts.playAlong++;
  }

  /** Stones and the computer wait while a first game is being shown. */
  async skipDemo(): Promise<void> {
    // Not a real click, which would fail if the demonstration ended by itself just then.
    await this.button("skipDemo").evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
  }

  private async openQuestion(): Promise<Question> {
    await this.skipDemo();
    await expect(this.table.locator("[data-prompt]")).toBeVisible();
    return (await this.question())!;
  }

  async answerRightly(): Promise<Question> {
    const question = await this.openQuestion();
    await this.act(() => this.send(question.answer));
    this.count(question, true);
    return question;
  }

  /** Answers one too many, or "none left" when there is a group, or with a single die when there is none. */
  async answerWrongly(): Promise<Question> {
    const question = await this.openQuestion();
    const { answer } = question;
    await this.act(() => this.send(typeof answer === "number" ? answer + 1 : answer.length > 0 ? [] : [0]));
    this.count(question, false);
    this.counts.wrongAnswers++;
    return question;
  }

  async askForHint(): Promise<void> {
    const question = await this.openQuestion();
    await this.act(() => this.press(this.button("hint")));
    this.count(question, false);
  }

  /** Taps in a throw of real dice. */
  async throwDice(faces: number[]): Promise<void> {
    await this.tapKeys(faces);
    await this.act(() => this.press(this.button("check")));
  }

  async pick(category: string): Promise<void> {
    await this.act(() => this.press(this.table.locator(`[data-action="pick"][data-category="${category}"]`)));
  }

  private async waitForOwnTurn(): Promise<void> {
    await this.skipDemo();
    await expect(this.table).not.toHaveAttribute("data-phase", "watch", { timeout: 90_000 });
  }

  /** Makes one move or answers one question. False when there is nothing for this player to do. */
  async step(): Promise<boolean> {
    const { phase, input, realDice, rollsUsed, canStop, rows, emptyPlaces } = await this.look();
    if (phase === "watch" || phase === "over") return false;
    if (phase === "answer") {
      const question = await this.openQuestion();
      const wrongTries = this.options.wrongTries?.(question, this.counts.asked) ?? 0;
      for (let tries = 0; tries < wrongTries; tries++) await this.answerWrongly();
      await this.answerRightly();
      return true;
    }

    if (input === "faces") {
      await this.throwDice(this.options.throwDice?.(emptyPlaces) ?? [6, 6, 5, 5, 6, 5].slice(0, emptyPlaces));
    } else if (rollsUsed !== undefined && rollsUsed < (this.options.rolls ?? 1)) {
      if (realDice) await this.press(this.button("roll"));
      else await this.act(() => this.press(this.button("roll")));
    } else if (canStop) {
      await this.act(() => this.press(this.button("stop")));
    } else {
      await this.pick(rows[0]!);
    }
    return true;
  }

  /** Plays on until a question of this kind is open, and returns it. Null if the game ends first. */
  async playUntil(kind: Question["kind"]): Promise<Question | null> {
    await this.ready();
    for (;;) {
      const seen = await this.look();
      const question = questionOn(seen, this.options.fourOfAKind);
      if (question?.kind === kind) return question;
      // A child alone watches only while the page rolls by itself.
      if (seen.alone && seen.phase === "watch") await this.waitForOwnTurn();
      else if (!(await this.step())) return null;
    }
  }

  /** Plays until the end page, waiting while a bot moves or the next stone comes. */
  async playToEnd(): Promise<Player["counts"]> {
    await this.ready();
    while ((await this.look()).phase !== "over") {
      if (!(await this.step())) await this.waitForOwnTurn();
    }
    return this.counts;
  }
}

/** Waits until every page of one table shows its latest change. */
export async function inStep(players: Player[]): Promise<void> {
  await expect(async () => {
    const steps = await Promise.all(players.map((player) => player.table.getAttribute("data-step")));
    expect(new Set(steps.map((step) => step?.split(".")[0])).size).toBe(1);
  }).toPass({ intervals: [20, 50, 100, 250], timeout: 30_000 });
}

/** Makes one step at a table of several pages. Those who play along answer first. False once the game is over. */
export async function stepTogether(players: Player[]): Promise<boolean> {
  await inStep(players);
  for (const player of players) if ((await player.question())?.playAlong) await player.step();
  for (const player of players) if (await player.step()) return true;
  return (await players[0]!.look()).phase !== "over";
}

export async function playTogether(players: Player[]): Promise<void> {
  await Promise.all(players.map((player) => player.ready()));
  while (await stepTogether(players));
}
