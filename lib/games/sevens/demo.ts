import { typing, type DemoScene } from "@/lib/engine/demo";
import { sum } from "@/lib/tutor/question";
import { findGroups } from "./groups";
import type { SevensRules } from "./rules";
import { exampleGroup } from "./view";

/** Whatever the target, one of these pairs holds no group. */
const LEFT_OVER = [
  [2, 1],
  [2, 2],
  [3, 1],
];

export function demo(rules: SevensRules): DemoScene[] {
  const { target } = rules;
  const group = exampleGroup(rules);
  const left = LEFT_OVER.find((dice) => findGroups(dice, rules).length === 0)!;
  const score = sum(left);
  const say = (name: string): DemoScene["say"] => ({
    key: `games.sevens.demo.${name}`,
    values: { target, score },
  });
  const finding = { target, buttons: ["check", "noneLeft"] } satisfies Partial<DemoScene>;
  return [
    { say: say("roll"), dice: [], buttons: ["roll"], taps: ["roll"] },
    {
      say: say("find"),
      dice: [...group, ...left],
      ...finding,
      taps: [...group.map((_, at) => `die ${at}` as const), "check"],
    },
    { say: say("noneLeft"), dice: left, ...finding, taps: ["noneLeft"] },
    { say: say("add"), dice: left, question: left.join(" + "), ...typing(score) },
    { say: say("keep"), dice: left, buttons: ["roll", "stop"], taps: ["stop"] },
  ];
}
