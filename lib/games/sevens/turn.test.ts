import { describe, expect, it } from "vitest";
import { TestTable } from "../testing";
import { sevens } from ".";

const THREE = { diceCount: 3 };

/** A whole turn with three dice that hold no seven, thrown `rolls` times. */
function playTurn(table, faces, rolls = 1) {
  const seat = table.active;
  for (let roll = 0; roll < rolls; roll++) {
    expect(table.roll(faces).ok).toBe(true);
    table.answerAll();
  }
  if (table.view(seat).board.stop) table.move({ type: "stop" });
  table.answerAll();
}

describe("a turn", () => {
  it("takes any group, compulsorily, and a new roll replaces the old sum", () => {
    const table = new TestTable(sevens);
    table.roll([4, 3, 6, 2, 1, 1]);
    expect(table.answer("noneLeft").outcome.type).toBe("wrong");
    expect(table.move({ type: "stop" }).reason).toBe("illegal");
    expect(table.answer([5, 4, 3, 1]).outcome.type).toBe("right");
    expect(table.view().board.dice).toEqual([4, 6]);
    table.answer("noneLeft");
    expect(table.view().board.stop).toBeNull();
    table.answer(10);
    expect(table.view().board).toMatchObject({ stop: { score: 10 }, roll: { count: 2 } });
    table.roll([6, 1]);
    table.answer([0, 1]);
    expect(table.view().board).toMatchObject({ round: 2, totals: [0], lastTurn: { score: 0 } });
  });

  it.each([
    [{ ...THREE }, [4, 3, 5], "addLeft"],
    [{ ...THREE, target: 6 }, [4, 2, 5], "findGroup"],
    [{ ...THREE, target: 6, groupSize: "pairs" }, [4, 2, 6], "addLeft"],
    [{ ...THREE, highestFace: 7 }, [4, 3, 5], "findGroup"],
  ])("with one die left under %j of %j asks %s", (rules, faces, kind) => {
    const table = new TestTable(sevens, rules);
    table.roll(faces);
    table.answer([0, 1]);
    expect(table.view().prompt.asked.kind).toBe(kind);
  });

  it("adds in steps, largest first, and asks for one missing partner after the first sum only", () => {
    const table = new TestTable(sevens, { diceCount: 4, groupSize: "pairs", steps: true, partner: true });
    table.roll([4, 6, 4, 5]);
    table.answer("noneLeft");
    for (const addends of [
      [6, 5],
      [11, 4],
      [15, 4],
    ]) {
      expect(table.view().prompt.asked).toMatchObject({ kind: "addLeft", addends });
      table.answer(addends[0] + addends[1]);
    }
    expect(table.view().prompt.asked).toMatchObject({ kind: "missingPartner", have: 4, target: 7 });
    table.answer(3);
    table.roll([6, 1, 2, 2]);
    table.answer([0, 1]);
    table.answer("noneLeft");
    table.answer(4);
    expect(table.view()).toMatchObject({ prompt: null, board: { stop: { score: 4 } } });
  });

  it("asks for the total only when both numbers are above 0, and shows it only afterwards", () => {
    const table = new TestTable(sevens, { ...THREE, runningTotal: true });
    playTurn(table, [6, 6, 6]);
    playTurn(table, [1, 2, 4]);
    table.roll([5, 5, 5]);
    table.answerAll();
    table.move({ type: "stop" });
    expect(table.view()).toMatchObject({
      prompt: { asked: { total: 18, turnScore: 15 } },
      board: { totals: [18] },
    });
    expect(JSON.stringify(table.view())).not.toContain("33");
    table.answer(33);
    expect(table.view().board.totals).toEqual([33]);
    expect(table.view().tallies[0].tally.answered).toBe(6);
  });
});

describe("a round", () => {
  it("holds the others to the starter's rolls, and is started by the next seat next time", () => {
    const table = new TestTable(sevens, THREE, 3);
    playTurn(table, [6, 6, 6], 2);
    expect(table.view().board).toMatchObject({ activeSeat: 1, rollsAllowed: 2, limitedBy: 0 });
    playTurn(table, [6, 6, 6], 1);
    expect(table.view().board).toMatchObject({ activeSeat: 2, rollsAllowed: 2 });
    playTurn(table, [6, 6, 6], 2);
    expect(table.view().board).toMatchObject({ round: 2, activeSeat: 1, rollsAllowed: 3, setsLimit: true });
  });

  it("counts a roll that lost all the dice", () => {
    const table = new TestTable(sevens, THREE, 2);
    playTurn(table, [1, 2, 4]);
    expect(table.view().board).toMatchObject({ activeSeat: 1, rollsAllowed: 1 });
  });

  it("allows three rolls to everyone under `three`, and to one player alone", () => {
    for (const table of [
      new TestTable(sevens, { ...THREE, rollLimit: "three" }, 2),
      new TestTable(sevens, THREE),
    ]) {
      playTurn(table, [6, 6, 6]);
      expect(table.view().board).toMatchObject({ rollsAllowed: 3, limitedBy: null });
    }
  });
});

describe("the end", () => {
  it("waits for the round to be over when a goal is reached, and shares a tie", () => {
    const table = new TestTable(sevens, { ...THREE, ending: "goal", goal: 10 }, 3);
    playTurn(table, [6, 6, 6]);
    playTurn(table, [1, 1, 1]);
    expect(table.view().status).toBe("playing");
    playTurn(table, [6, 6, 6]);
    expect(table.view()).toMatchObject({ status: "finished", winners: [0, 2] });
  });

  it("comes after 100 rounds when nobody reaches the goal", () => {
    const table = new TestTable(sevens, { ...THREE, ending: "goal" });
    for (let round = 0; round < 100; round++) playTurn(table, [1, 2, 4]);
    expect(table.view()).toMatchObject({ status: "finished", board: { round: 100, totals: [0] } });
  });

  it("goes to the lowest total under `lowest`", () => {
    const table = new TestTable(sevens, { ...THREE, rounds: 1, winner: "lowest" }, 2);
    playTurn(table, [6, 6, 6]);
    playTurn(table, [1, 1, 1]);
    expect(table.view().winners).toEqual([1]);
  });
});

it.each([
  [{ target: 13, groupSize: "pairs" }, false],
  [{ target: 12, groupSize: "pairs" }, true],
  [{ target: 10, diceCount: 3, highestFace: 3 }, false],
  [{ target: 9, diceCount: 3, highestFace: 3 }, true],
  [{ rounds: 21 }, false],
  [{ tarjet: 7 }, false],
])("accepts the rules %j: %s", (rules, accepted) => {
  expect(sevens.rulesSchema.safeParse(rules).success).toBe(accepted);
});

it.each([
  ["highest", 10, [6, 6, 6], "stop"],
  ["lowest", 3, [6, 6, 6], "roll"],
  ["highest", 10, [1, 1, 1], "roll"],
  ["lowest", 3, [1, 1, 1], "stop"],
])(
  "has a bot that under `%s` leaves %i of 4 3 6 2 1 1, and after %j chooses to %s",
  (winner, left, faces, next) => {
    const choosing = new TestTable(sevens, { winner });
    choosing.roll([4, 3, 6, 2, 1, 1]);
    choosing.answerAll();
    expect(choosing.view().board.stop.score).toBe(left);

    const deciding = new TestTable(sevens, { ...THREE, winner });
    deciding.roll(faces);
    deciding.answerAll();
    expect(sevens.botMove(deciding.state.board).type).toBe(next);
  },
);

it("plays with two dice, and refuses one die or a target that two cannot make", () => {
  const rules = { diceCount: 2, highestFace: 3, target: 5, groupSize: "pairs" };
  const table = new TestTable(sevens, rules);
  expect(table.view().board.howToPlay.slice(0, 2)).toMatchObject([
    { text: { values: { diceCount: 2 } } },
    { dice: [3, 2] },
  ]);
  const botsChoiceOn = (faces: number[]) => {
    table.roll(faces);
    table.answerAll();
    return sevens.botMove(table.state.board).type;
  };
  expect([botsChoiceOn([1, 1]), botsChoiceOn([3, 3])]).toEqual(["roll", "stop"]);
  table.roll([2, 3]);
  table.answer([0, 1]);
  expect(table.view().board).toMatchObject({ round: 2, totals: [0] });
  for (const refused of [{ diceCount: 1 }, { groupSize: "any", target: 7 }])
    expect(sevens.rulesSchema.safeParse({ ...rules, ...refused }).success).toBe(false);
});
