// What every kind of prompt must do. The questions come from playing every game, so a new kind is tested once a game asks it.
import { renderToStaticMarkup } from "react-dom/server";
import { createTranslator } from "use-intl/core";
import { describe, expect, it } from "vitest";
import { drawingOf } from "@/components/child/play/prompts";
import { diceFrom, seededRandom } from "@/lib/engine/seeded";
import { gameOf, PRESETS, type GamePreset } from "@/lib/games";
import { readPromptFilter } from "@/lib/reports/filters";
import { loadMessages, locales } from "@/lib/server/platform/messages";
import { factText } from "../facts";
import {
  asksNumber,
  diagnose,
  factOf,
  isRight,
  partOf,
  PROMPT_KINDS,
  promptOf,
  rightAnswer,
  rightNumber,
  sentenceOf,
  skillOf,
  type Question,
} from ".";
import { hintFor } from "../hints";
import { choicesOf, facesAt, sum, type Answer } from "../question";

const STEPS = 400;

/** Plays the preset as the computer would, with every exercise option switched on. */
function questionsOf(preset: GamePreset) {
  const game = gameOf(preset.game);
  const options = game.ruleFields.flatMap(({ name, type }) => (type === "toggle" ? [[name, true]] : []));
  const rules = game.rulesSchema.parse({ ...preset.rules, ...Object.fromEntries(options) });
  const dice = diceFrom(seededRandom(1));
  let state = game.start(rules, 2, 0);
  return Array.from({ length: STEPS }).flatMap(() => {
    if (game.progress(state).activeSeat === null) state = game.start(rules, 2, 0);
    const question = game.question(state);
    const board = game.view(state);
    state = question
      ? game.confirm(state, rightAnswer(question))
      : game.move(state, game.botMove(state), dice);
    const scoreOf = (row: string) => game.scoreOf!(row, board.dice);
    return question ? { question, inView: { dice: board.dice, scoreOf } } : [];
  });
}

function wrongAnswers(question: Question): Answer[] {
  const answers: Answer[] = asksNumber(question)
    ? [0, 1, 7, 999, rightNumber(question) + 1, rightNumber(question) + 10].map((value) => ({
        type: "number",
        value,
      }))
    : [
        { type: "noneLeft" },
        ...choicesOf(question.dice)
          .slice(0, 7)
          .map((positions): Answer => ({ type: "group", positions })),
      ];
  return answers.filter((answer) => !isRight(question, answer));
}

const SIGNS: Record<string, (terms: number[]) => number> = {
  "+": sum,
  "−": (terms) => terms.reduce((left, term) => left - term),
  "×": (terms) => terms.reduce((product, term) => product * term),
};

const numbersIn = (value: unknown) => (JSON.stringify(value).match(/\d+/g) ?? []).map(Number);

const PLAYED = PRESETS.flatMap(questionsOf);

it("gives each kind a name of its own", () => {
  expect(new Set(PROMPT_KINDS.map((kind) => promptOf({ kind }).name)).size).toBe(PROMPT_KINDS.length);
});

describe.each(PROMPT_KINDS)("%s", (kind) => {
  const [prompt, drawing] = [promptOf({ kind }), drawingOf({ kind })];
  const played = PLAYED.filter(({ question }) => question.kind === kind);
  const questions = played.map(({ question }) => question);

  it("is asked by some game, and survives being stored", () => {
    expect(questions.length).toBeGreaterThan(20);
    expect(JSON.parse(JSON.stringify(questions))).toStrictEqual(questions);
  });

  it("sends the child enough to solve it, and nothing that is added to a question later", () => {
    for (const { question, inView } of played) {
      const asked = prompt.asked({ ...question, secret: 1 } as unknown as Question);
      expect(question).toMatchObject(asked);
      expect(asked.kind).toBe(kind);
      expect(isRight(question, prompt.solve(asked, inView))).toBe(true);
    }
  });

  if (prompt.input === "number") {
    it("keeps the answer out of what the child is sent, and out of the first two hints", () => {
      // A row's fixed points are on the scorecard, and so no secret.
      const secret = questions.filter(asksNumber).filter((question) => {
        const given = numbersIn([prompt.asked(question), question.dice, question.highestFace]);
        return partOf(question) !== "rules" && !given.includes(rightNumber(question));
      });
      // The answer can equal one of the question's numbers by chance, but not every time.
      expect(secret.length).toBeGreaterThan(questions.length / 10);
      const leaks = secret.filter((question) =>
        [null, ...wrongAnswers(question)].some((wrong) => {
          const hints = [hintFor(question, 1, wrong), hintFor(question, 2, wrong)];
          return numbersIn(hints.map(({ lines, picture }) => [lines, picture])).includes(
            rightNumber(question),
          );
        }),
      );
      expect(leaks.slice(0, 3)).toEqual([]);
    });
  }

  it("shows a skill, and gives only a fact that is its own number sentence", () => {
    expect(questions.some(skillOf)).toBe(true);
    for (const question of questions) {
      const fact = factOf(question);
      if (fact === null) continue;
      const { terms } = prompt.confirmedSentence(question, rightAnswer(question))!;
      const eitherOrder = [terms, terms.toReversed()].map((each) => each.join(` ${drawing.operation.sign} `));
      expect(eitherOrder).toContain(factText(fact));
      expect(readPromptFilter({ fact: String(fact) }).filter).toEqual({ fact });
    }
  });

  it("accepts its right answer, finds no mistake in it, and confirms it with a true sentence", () => {
    for (const question of questions) {
      const answer = rightAnswer(question);
      expect([prompt.isAttempt(question, answer), isRight(question, answer)]).toEqual([true, true]);
      expect(diagnose(question, answer)).toEqual([]);
      const sentence = prompt.confirmedSentence(question, answer);
      expect(sentence?.sign ?? "+").toBe(drawing.operation.sign);
      if (sentence?.terms.length)
        expect(SIGNS[drawing.operation.sign]!(sentence.terms)).toBe(sentence.result);
      if (answer.type === "group") expect(sentence?.terms).toEqual(facesAt(question.dice, answer.positions));
      if (asksNumber(question)) {
        const { terms, result } = sentenceOf(question);
        expect([...terms, result]).toContain(rightNumber(question));
        // The keypad takes nothing else.
        expect(String(rightNumber(question))).toMatch(/^\d{1,3}$/);
      }
    }
  });

  it("counts a wrong answer as an attempt, but not the wrong sort of answer", () => {
    const otherSort: Answer = prompt.input === "number" ? { type: "noneLeft" } : { type: "number", value: 7 };
    for (const question of questions) {
      expect(new Set(wrongAnswers(question).map((wrong) => prompt.isAttempt(question, wrong)))).toEqual(
        new Set([true]),
      );
      expect([prompt.isAttempt(question, otherSort), isRight(question, otherSort)]).toEqual([false, false]);
    }
  });

  it("names a mistake in some wrong answers", () => {
    expect(
      questions.some((question) =>
        wrongAnswers(question).some((wrong) => diagnose(question, wrong).length > 0),
      ),
    ).toBe(true);
  });

  it("is drawn with the input and the row that it is graded by, with one place for a number", () => {
    expect(drawing.input).toBe(prompt.input);
    for (const question of questions) {
      const asked = prompt.asked(question);
      expect(drawing.row?.(asked)).toBe(prompt.row?.(question));
      const pieces = { die: String, number: String, target: String, emptyPlace: "_", answerBox: "box" };
      const sides = drawing
        .sides(asked, { ...pieces, rowName: "row", dice: question.dice, chosen: [] })
        .flat();
      expect(sides.filter((side) => side === "box")).toHaveLength(prompt.input === "number" ? 1 : 0);
      const paper = renderToStaticMarkup(
        drawing.onPaper(question, { term: String, diceRow: String, blank: "box" }),
      );
      expect(paper.includes("box")).toBe(prompt.input === "number");
      expect(`${paper} ${prompt.describe(question)}`).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  it.each(locales())(
    "has its question, skill, part and three hints in %s, and the solution only in the last",
    (locale) => {
      const problems = new Set<string>();
      const say = createTranslator({
        locale,
        messages: loadMessages(locale),
        onError: ({ message }) => problems.add(message),
      }) as (key: string, values?: object) => string;
      const under = (group: string) => ({
        t: (key: string, values?: object) => say(`${group}.${key}`, values),
        rowName: "row",
        spoken: String,
      });
      say(`play.${drawing.operation.word}`);
      for (const question of questions) {
        const skill = skillOf(question);
        if (skill) for (const group of ["skills", "printouts.report.tip"]) say(`${group}.${skill}`);
        say(`printouts.report.part.${partOf(question)}`);
        drawing.ask(prompt.asked(question), under("play"));
        drawing.detail?.(prompt.asked(question), under("play"));
        drawing.instruction(question, under("printouts.worksheet"));
        for (const wrong of [null, ...wrongAnswers(question)]) {
          for (const step of [1, 2, 3] as const) {
            const { lines, picture, solution } = hintFor(question, step, wrong);
            for (const { key, values } of lines) say(key, values);
            if (lines.length === 0 || !picture) problems.add(`Hint ${step} lacks words or a picture`);
            if ((solution !== null) !== (step === 3)) problems.add(`Hint ${step} has the wrong solution`);
          }
        }
      }
      expect([...problems]).toEqual([]);
    },
  );
});
