import { describe, expect, it } from "vitest";
import { presetOf } from "@/lib/games";
import { SKILLS } from "@/lib/tutor/skills";
import { db } from "../platform/db";
import type { Prisma } from "../generated/client";
import { readTable } from "../play/read-table";
import { startTable } from "../play/start-table";
import { useTestDatabase } from "../testing/database";
import { makeAssignment, makeClass, makeStudent, makeTeacher, playTable } from "../testing/school";
import { practiceDiceFor, skillLevels } from ".";
import { learnerOf } from "./practice-dice-for";
import { viewProgress } from "./view-progress";

useTestDatabase();

async function newChild() {
  return makeStudent((await makeClass(await makeTeacher())).id);
}

type Row = Partial<Prisma.PromptCreateManyInput>;
const times = (count: number, row: Row): Row[] => Array(count).fill(row);

/** A child with these prompts behind them, oldest first, at a table of Classic Sevens. */
async function childWith(rows: Row[]) {
  const child = await newChild();
  const { id: tableId } = await startTable(child, { preset: "classicSevens" });
  const common = {
    tableId,
    seat: 0,
    studentId: child.id,
    game: "sevens",
    dice: "fair",
    kind: "addLeft",
    part: "adding",
  } as const;
  await db().prompt.createMany({
    data: rows.map((row, number) => ({
      ...common,
      number,
      question: {},
      firstTry: true,
      counted: true,
      playAlong: false,
      hintStep: 0,
      at: new Date(Date.UTC(2026, 0, 1, 0, number)),
      ...row,
    })),
  });
  return { child, tableId };
}

describe("skillLevels", () => {
  it("reads each child's latest twenty counted prompts in each skill", async () => {
    const { child } = await childWith([
      ...times(30, { skill: "addWithin10", firstTry: false }),
      ...times(19, { skill: "addWithin10" }),
      ...times(5, { skill: "addWithin10", firstTry: false, counted: false }),
      ...times(6, { skill: "addWithin20", firstTry: false }),
      ...times(4, { skill: null }),
    ]);
    const other = await newChild();
    const levels = await skillLevels([child.id, other.id]);
    expect(levels.get(child.id)).toMatchObject({
      addWithin10: { level: "secure", asked: 20, right: 19 },
      addWithin20: { level: "needsHelp", asked: 6, right: 0 },
      readDie: { level: "notEnough", asked: 0, right: 0 },
    });
    expect(Object.values(levels.get(other.id)!)).toEqual(
      SKILLS.map(() => ({ level: "notEnough", asked: 0, right: 0 })),
    );
  });

  it("is empty for a class with no children", async () => {
    expect((await skillLevels([])).size).toBe(0);
  });
});

describe("practice dice", () => {
  it("remember a missed fact until it is answered rightly", async () => {
    const { child } = await childWith([
      { fact: 34, firstTry: false },
      { fact: 56 },
      { fact: 34 },
      { fact: 56, firstTry: false },
      { firstTry: false },
    ]);
    expect(await learnerOf(child.id)).toMatchObject({ missedFacts: [56], lately: { asked: 5, right: 2 } });
  });

  it("lean toward the weak skill in a child's stored prompts", async () => {
    const { child, tableId } = await childWith([
      ...times(10, { skill: "addBeyond20", firstTry: false }),
      ...times(10, { skill: "addBeyond20" }),
      ...times(50, { skill: "makeWithTwo" }),
    ]);
    const dice = await practiceDiceFor(child.id, (await readTable(tableId)).state);
    const highRolls = Array.from({ length: 100 }, () => dice(6, 6)).filter((faces) => !faces.includes(1));
    // A third of fair rolls hold no 1, and about three quarters of these do.
    expect(highRolls.length).toBeGreaterThan(55);
  });
});

describe("a child's progress", () => {
  async function finish(child: Awaited<ReturnType<typeof newChild>>, start: object, seed: number) {
    const { id } = await startTable(child, start);
    await playTable(child, id, { seed });
    return (await db().seat.findFirstOrThrow({ where: { tableId: id, studentId: child.id } })).score!;
  }

  it("is empty before any play, and is refused to a teacher", async () => {
    expect(await viewProgress(await newChild())).toEqual({ skills: [], bests: [] });
    await expect(viewProgress(await makeTeacher())).rejects.toThrow("Only a student");
  });

  it("keeps a best for each set of rules and kind of dice, and none of a classmate's", async () => {
    const child = await newChild();
    const { rules } = presetOf("make5")!;
    const assign = async (data: object) => ({
      assignmentId: (await makeAssignment(child.classId, { preset: "make5", ...data })).id,
    });
    const lowest = await assign({ rules: { ...rules, winner: "lowest" } });
    const fairScores = [
      await finish(child, { preset: "make5" }, 1),
      await finish(child, { preset: "make5" }, 2),
    ];
    const lowScores = [await finish(child, lowest, 3), await finish(child, lowest, 4)];
    const practiceScore = await finish(child, await assign({ dice: "practice" }), 5);
    await finish(child, await assign({ rules: { ...rules, ending: "goal", goal: 10 } }), 6);
    await finish(await makeStudent(child.classId), { preset: "make5" }, 7);
    await startTable(child, { preset: "yacht" });

    const { skills, bests } = await viewProgress(child);
    expect(new Set(fairScores).size + new Set(lowScores).size).toBe(4);
    expect(bests).toMatchObject([
      { preset: "make5", dice: "practice", score: practiceScore, games: 1 },
      { preset: null, dice: "fair", lowestWins: true, score: Math.min(...lowScores), games: 2 },
      { preset: "make5", dice: "fair", score: Math.max(...fairScores), games: 2 },
    ]);
    expect(skills.map(({ skill }) => skill)).toContain("makeWithTwo");
    expect(skills.map(({ skill }) => skill)).not.toContain("equalGroups");
  });
});
