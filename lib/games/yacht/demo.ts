import { typing, type DemoScene } from "@/lib/engine/demo";
import type { YachtRules } from "./rules";

export function demo({ times }: YachtRules): DemoScene[] {
  const say = (name: string): DemoScene["say"] => ({ key: `games.yacht.demo.${name}` });
  const dice = [5, 5, 5, 4, 1];
  const rows = [1, 2, 3, 4, 5, 6].map((face) => `row ${face}` as const);
  const { buttons, taps } = typing(15);
  return [
    { say: say("roll"), dice: [], buttons: ["roll"], taps: ["roll"] },
    { say: say("keep"), dice: [5, 2, 5, 3, 1], buttons: ["roll"], taps: ["die 0", "die 2", "roll"] },
    { say: say("pick"), dice, marked: [0, 2], buttons: rows, taps: ["row 5"] },
    times
      ? { say: say("multiply"), dice, question: "3 × 5", buttons, taps: ["die 0", "die 1", "die 2", ...taps] }
      : { say: say("add"), dice, marked: [0, 1, 2], question: "5 + 5 + 5", buttons, taps },
  ];
}
