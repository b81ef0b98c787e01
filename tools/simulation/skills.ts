// Prints the figures in docs/skills.md.
import { seededRandom } from "@/lib/engine/seeded";
import { shareOf, simulate, type Played } from "@/lib/games/sevens/practice-simulation";
import { sevensPresets, sevensRules, type SevensRules } from "@/lib/games/sevens/rules";
import { levelOf, RECENT_PROMPTS } from "@/lib/tutor/level";
import { SKILLS, type Skill } from "@/lib/tutor/skills";
import { percent, row } from "./table";

const CHILDREN = 100_000;

row("Child is right", "Needs help", "Getting there", "Secure");
for (const rate of [0.95, 0.8, 0.5]) {
  const random = seededRandom(1);
  const levels = Array.from({ length: CHILDREN }, () =>
    levelOf(Array.from({ length: RECENT_PROMPTS }, () => random() < rate)),
  );
  const share = (level: string): string => percent(levels.filter((each) => each === level).length / CHILDREN);
  row(percent(rate), share("needsHelp"), share("gettingThere"), share("secure"));
}

function compareDice(name: string, rules: SevensRules, weak: Skill): void {
  const child = { rules, seed: 1, chance: (skill: Skill | null) => (skill === weak ? 0.5 : 0.92) };
  const share = (played: Played[]): number => shareOf(played, ({ skill }) => skill === weak);
  const success = (played: Played[]): string => percent(shareOf(played, ({ firstTry }) => firstTry));
  const fair = simulate({ ...child, dice: "fair", prompts: 10_000 });
  if (share(fair) === 0) return;
  const practice = simulate({ ...child, dice: "practice", prompts: 2000 });
  row(name, weak, percent(share(fair)), percent(share(practice)), success(fair), success(practice));
}

console.log();
row("Rules", "Weak skill", "Fair share", "Practice share", "Fair success", "Practice success");
// This child has no score to beat and is asked no gap, so a preset with gaps would only repeat the one without.
for (const { name, rules } of sevensPresets.filter(({ rules }) => !rules.gap))
  for (const weak of SKILLS) compareDice(name, rules, weak);
compareDice("Classic with `partner`", sevensRules.parse({ partner: true }), "missingAddend");
compareDice("Classic with `runningTotal`", sevensRules.parse({ runningTotal: true }), "twoDigitTotals");
