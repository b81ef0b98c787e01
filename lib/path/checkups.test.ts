import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { additionFact, FACTS, subtractionFact, timesFact } from "@/lib/tutor/facts";
import { stageOfFact } from "@/lib/tutor/stages";
import { formOf, FORMS, freshForms, needsNoWorking, sizeOf } from "./checkup-forms";
import { answerTo, CHECKUP_KINDS, CHECKUPS, rightAMinute, scoreCheckup } from "./checkups";

const numbers = Array.from({ length: FORMS }, (_, index) => index + 1);
const FACT_OF = { add: additionFact, takeAway: subtractionFact, times: timesFact };
const LARGEST = {
  addWithin5: 5,
  addWithin10: 10,
  addWithin20: 20,
  subtractWithin10: 10,
  subtractWithin20: 20,
  multiply: 81,
};

describe.each(CHECKUP_KINDS)("every form of %s", (kind) => {
  const forms = numbers.map((form) => formOf(kind, form));
  const facts = forms.map((form) =>
    form.map(([first, second]) => FACT_OF[CHECKUPS[kind].operation](first, second)),
  );

  test("has 20 different problems within its range, and is like no other form", () => {
    for (const form of forms) {
      expect(new Set(form.map(String)).size).toBe(20);
      for (const problem of form)
        expect(Math.max(...problem, answerTo(kind, problem))).toBeLessThanOrEqual(LARGEST[kind]);
    }
    expect(FACTS).toEqual(expect.arrayContaining(facts.flat()));
    expect(new Set(forms.map(String)).size).toBe(FORMS);
  });

  test("has the same stages in the same order, the same sizes and as many easy facts", () => {
    const shape = (form: number[]) => [
      form.map(stageOfFact),
      form.map(sizeOf).sort(),
      form.filter(needsNoWorking).length,
    ];
    for (const form of facts) expect(shape(form)).toEqual(shape(facts[0]));
  });
});

test("the forms are those that teachers have printed", () => {
  const all = CHECKUP_KINDS.map((kind) => numbers.map((form) => formOf(kind, form)));
  expect(createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 16)).toBe(
    "0e78963329d2cf01",
  );
});

test("a child meets every form before any twice", () => {
  expect(freshForms([null, ...numbers.slice(1)])).toEqual([1]);
  expect(freshForms([...numbers, 2])).toEqual(numbers.filter((form) => form !== 2));
});

describe("scoring", () => {
  const problems = formOf("addWithin10", 1);
  const score = (pattern: string) =>
    scoreCheckup(
      "addWithin10",
      problems,
      [...pattern].map((mark, index) => ({
        value: mark === "?" ? null : problems[index][0] + problems[index][1] + Number(mark === "x"),
        milliseconds: 3000,
      })),
    );

  test("finishes at the twentieth answer, and five misses in a row do not stop it", () => {
    expect(score("xxxxx.xxxxx........")).toMatchObject({ finished: false, right: 9 });
    expect(score("xxxxx.xxxxx.........")).toMatchObject({ finished: true, right: 10, milliseconds: 60_000 });
  });

  test("stops at six misses in a row, passes included, whatever was sent after them", () => {
    const stopped = score("...xx?x?x.....");
    expect(stopped).toMatchObject({ finished: true, right: 3, milliseconds: 27_000 });
    expect(stopped.answers).toHaveLength(9);
  });

  test("gives the rate to one place, and none without a time", () => {
    expect([rightAMinute(3, 27_000), rightAMinute(0, 5000), rightAMinute(9, null)]).toEqual([6.7, 0, null]);
  });
});
