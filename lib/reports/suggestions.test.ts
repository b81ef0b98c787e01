import { expect, test } from "vitest";
import { PRESETS } from "@/lib/games";
import { levelOfCounts } from "@/lib/tutor/level";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { nextPreset, practicePresets, smallGroups, type Learner } from "./suggestions";

/** Each skill named has that many right of 20. */
function learner(rights: Partial<Record<Skill, number>>, played: string[] = []): Learner {
  const levels = SKILLS.map((skill) => {
    const [right, asked] = [rights[skill] ?? 0, skill in rights ? 20 : 0];
    return [skill, { right, asked, level: levelOfCounts(right, asked) }];
  });
  return { levels: Object.fromEntries(levels), played };
}

test("every skill has a preset to practice it, and only presets that exist are suggested", () => {
  expect(SKILLS.filter((skill) => practicePresets(skill).length === 0)).toEqual([]);
  const named = SKILLS.flatMap(practicePresets);
  expect(PRESETS.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
});

test("a child is grouped once, under the most basic skill they need help with", () => {
  const [both, one] = [
    learner({ addWithin10: 9, addWithin20: 2 }),
    learner({ addWithin10: 20, addWithin20: 5 }),
  ];
  expect(smallGroups([both, one, learner({ addWithin20: 16 })])).toMatchObject([
    { skill: "addWithin10", members: [both] },
    { skill: "addWithin20", members: [one] },
  ]);
});

test("seven children make two groups, with the weakest together", () => {
  const groups = smallGroups([7, 1, 6, 2, 5, 3, 4].map((right) => learner({ makeWithTwo: right })));
  expect(groups.map(({ members }) => members.map(({ levels }) => levels.makeWithTwo.right))).toEqual([
    [1, 2, 3],
    [4, 5, 6, 7],
  ]);
});

test("a group's practice is no harder than what its youngest player plays", () => {
  const playing = (...presets: string[]) =>
    smallGroups(presets.map((preset) => learner({ makeWithTwo: 5 }, [preset])))[0]?.preset;
  expect(playing("classicSevens")).toBe("sevensWithPairs");
  expect(playing("classicSevens", "firstSevens")).toBe("firstSevens");
  expect(smallGroups([learner({ makeWithTwo: 5 })])[0]?.preset).toBe("make5");
});

test("the next preset is suggested after three games, to a child who is secure and needs no help", () => {
  const secure = { makeWithTwo: 20, addWithin10: 19 };
  const games = Array(3).fill("make5");
  expect(nextPreset(learner(secure, games))).toBe("firstSevens");
  expect(nextPreset(learner(secure, games.slice(1)))).toBeUndefined();
  expect(nextPreset(learner({ ...secure, addWithin10: 16 }, games))).toBeUndefined();
  expect(nextPreset(learner({ ...secure, readDie: 5 }, games))).toBeUndefined();
});

test("nothing follows the hardest preset", () => {
  expect(
    nextPreset(learner({ equalGroups: 20, twoDigitTotals: 20 }, Array(3).fill("yachtWithTotals"))),
  ).toBeUndefined();
});

test("Stepping Stones leads on to its own next preset, and makes no other suggestion harder", () => {
  const secure = { makeWithTwo: 20, addWithin10: 20 };
  const walks = Array(3).fill("addingStones");
  expect(nextPreset(learner(secure, walks))).toBe("takeAwayStones");
  expect(nextPreset(learner(secure, [...walks, ...Array(3).fill("make5")]))).toBe("firstSevens");
  expect(smallGroups([learner({ makeWithTwo: 5 }, ["timesStones"])])[0]?.preset).toBe("make5");
});
