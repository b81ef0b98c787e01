import { expect, it } from "vitest";
import { TestTable } from "../testing";
import { yacht } from ".";

const pick = (table, category) => table.move({ type: "pick", category });

it("keeps any dice, lets kept dice be rolled again, and stops at three rolls", () => {
  const table = new TestTable(yacht);
  expect(pick(table, "choice").reason).toBe("illegal");
  expect(table.roll([1, 2, 3, 4], [0]).reason).toBe("illegal");
  table.roll([1, 2, 3, 4, 5]);
  expect(table.roll([], [0, 1, 2, 3, 4]).reason).toBe("illegal");
  table.roll([6, 6, 6], [1, 3]);
  expect(table.view().board.dice).toEqual([6, 2, 6, 4, 6]);
  table.roll([6, 6], [0, 2, 4]);
  expect(table.view().board).toMatchObject({ dice: [6, 6, 6, 6, 6], roll: null });
  expect(table.roll([1, 1, 1, 1, 1]).reason).toBe("illegal");
});

it("ends the rolling at a pick, and resumes a category's prompt when the child comes back to it", () => {
  const table = new TestTable(yacht);
  table.roll([3, 4, 5, 5, 5]);
  pick(table, "fives");
  expect(table.roll([1, 1, 1, 1, 1]).reason).toBe("illegal");
  table.answer(22);
  pick(table, "choice");
  expect(table.view().prompt).toMatchObject({ number: 2, tries: 0, hint: null });
  pick(table, "fives");
  expect(table.view().prompt).toMatchObject({ number: 1, tries: 1, hint: { step: 1 } });
  expect(table.answer(15).recorded).toMatchObject({ opens: false, attempt: { try: 2 } });
  table.roll([5, 5, 5, 5, 5]);
  expect(pick(table, "fives").reason).toBe("illegal");
});

it("does not count a turn's later prompts once a worked answer was shown", () => {
  const table = new TestTable(yacht);
  table.roll([2, 2, 4, 4, 4]);
  pick(table, "choice");
  expect([1, 2, 3].map((value) => table.answer(value).recorded.counted)).toEqual([true, true, true]);
  expect(table.view().prompt.hint).toMatchObject({ step: 3, solution: { value: 16 } });
  pick(table, "fullHouse");
  expect(table.answer(16).recorded).toMatchObject({ opens: true, counted: false });
  table.roll([2, 2, 4, 4, 4]);
  pick(table, "choice");
  expect(table.answer(16).recorded).toMatchObject({ counted: true, firstTry: true });
});

it("plays six turns each on the numbers card", () => {
  const table = new TestTable(yacht, { card: "numbers", runningTotal: true }, 2);
  for (const category of ["ones", "twos", "threes", "fours", "fives", "sixes"]) {
    for (const faces of [
      [1, 2, 3, 4, 5],
      [6, 6, 6, 1, 1],
    ]) {
      table.roll(faces);
      expect(pick(table, "choice").reason).toBe("illegal");
      pick(table, category);
      table.answerAll();
    }
  }
  expect(table.view()).toMatchObject({ status: "finished", winners: [1], board: { totals: [15, 20] } });
});

it("asks two or more matches in ones to sixes as times, and every other row as a score", () => {
  const table = new TestTable(yacht, { times: true }, 2);
  table.roll([3, 4, 5, 5, 5]);
  for (const category of ["ones", "fours", "choice"]) {
    pick(table, category);
    expect(table.view().prompt.asked).toEqual({ kind: "scoreCategory", category });
  }
  pick(table, "fives");
  expect(table.view().prompt.asked).toMatchObject({ kind: "times", groups: 3, size: 5, category: "fives" });
  expect(table.answer(15, 1).recorded).toMatchObject({ playAlong: true, firstTry: true });
  table.answer(15);
  expect(table.view().board).toMatchObject({ activeSeat: 1, totals: [15, 0] });
});

it("resumes times after another row, and lets its worked answer spoil the turn", () => {
  const table = new TestTable(yacht, { times: true });
  table.roll([2, 2, 4, 4, 4]);
  pick(table, "fours");
  table.answer(7);
  pick(table, "twos");
  expect(table.view().prompt).toMatchObject({ number: 2, tries: 0, asked: { groups: 2, size: 2 } });
  pick(table, "fours");
  expect(table.view().prompt).toMatchObject({ number: 1, tries: 1 });
  table.answer("hint");
  table.answer("hint");
  pick(table, "fullHouse");
  expect(table.answer(16).recorded).toMatchObject({ counted: false });
});
