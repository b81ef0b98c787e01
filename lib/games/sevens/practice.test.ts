import { describe, expect, it } from "vitest";
import { seededRandom } from "@/lib/engine/seeded";
import { learnerFrom, type Learner } from "@/lib/tutor/learner";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { practiceDice } from "./practice";
import { shareOf, simulate, type Played, type Simulation } from "./practice-simulation";
import { sevensPresets } from "./rules";
import { start } from "./turn";

const rulesOf = (preset: string) => sevensPresets.find(({ id }) => id === preset)!.rules;
const success = (played: Played[]) => shareOf(played, ({ firstTry }) => firstTry);

function withBothDice(preset: string, chance: Simulation["chance"]) {
  const child = { rules: rulesOf(preset), chance, seed: 1 };
  return {
    fair: simulate({ ...child, dice: "fair", prompts: 10_000 }),
    practice: simulate({ ...child, dice: "practice", prompts: 1500 }),
  };
}

function weakIn(preset: string, weak: Skill, weakRate = 0.5, otherRate = 0.92) {
  const { fair, practice } = withBothDice(preset, (skill) => (skill === weak ? weakRate : otherRate));
  const share = (played: Played[]) => shareOf(played, ({ skill }) => skill === weak);
  return {
    fairShare: share(fair),
    share: share(practice),
    fairSuccess: success(fair),
    success: success(practice),
  };
}

describe("practice dice", () => {
  it.each([
    ["make5", "addWithin20"],
    ["firstSevens", "addWithin20"],
    ["make10", "makeWithTwo"],
    ["sevensWithPairs", "addBeyond20"],
    ["classicSevens", "makeWithMore"],
    ["classicSevens", "readDie"],
  ] as const)("in %s bring up a rare weak %s twice as often, at 70 to 90 percent success", (preset, weak) => {
    const result = weakIn(preset, weak);
    expect(result.fairShare).toBeLessThan(0.15);
    expect(result.share).toBeGreaterThan(2 * result.fairShare);
    expect(result.success).toBeGreaterThan(0.7);
    expect(result.success).toBeLessThan(0.9);
  });

  it.each([
    ["firstSevens", "missingAddend"],
    ["make10", "addWithin20"],
    ["classicSevens", "makeWithTwo"],
  ] as const)(
    "in %s bring up a common weak %s no less often, at 70 to 90 percent success",
    (preset, weak) => {
      const result = weakIn(preset, weak);
      expect(result.fairShare).toBeGreaterThan(0.15);
      expect(result.share).toBeGreaterThanOrEqual(result.fairShare);
      expect(result.success).toBeGreaterThan(0.7);
      expect(result.success).toBeLessThan(0.9);
    },
  );

  it("hold back for a child whom a full lean would push under 70 percent", () => {
    const result = weakIn("classicSevens", "readDie", 0.4, 0.82);
    expect(result.share).toBeGreaterThan(2 * result.fairShare);
    expect(result.success).toBeGreaterThan(0.7);
  });

  it("bring back a fact that the child keeps missing", () => {
    const { fair, practice } = withBothDice("firstSevens", (_, fact) => (fact === 56 ? 0.2 : 0.95));
    const share = (played: Played[]) => shareOf(played, ({ fact }) => fact === 56);
    expect(share(practice)).toBeGreaterThan(2 * share(fair));
  });

  it("show every face about equally to a child with no history", () => {
    const skills = Object.fromEntries(
      SKILLS.map((skill) => [skill, { asked: 0, right: 0 }]),
    ) as Learner["skills"];
    const dice = practiceDice(start(rulesOf("make5"), 1, 0), learnerFrom(skills, []), seededRandom(3));
    const faces = Array.from({ length: 400 }, () => dice(3, 4)).flat();
    expect(new Set(faces)).toEqual(new Set([1, 2, 3, 4]));
    for (const face of [1, 2, 3, 4])
      expect(faces.filter((shown) => shown === face).length / 1200).toBeCloseTo(0.25, 1);
  });
});

it("leans two dice toward a missed fact as it does six", () => {
  const rules = { ...rulesOf("make5"), diceCount: 2, highestFace: 3 };
  const child = { rules, chance: (_, fact) => (fact === 12 ? 0.2 : 0.95), seed: 1, prompts: 600 };
  const [fair, practice] = (["fair", "practice"] as const).map((dice) =>
    shareOf(simulate({ ...child, dice }), ({ fact }) => fact === 12),
  );
  expect(practice).toBeGreaterThan(1.5 * fair!);
});
