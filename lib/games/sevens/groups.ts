import type { GroupSize } from "@/lib/tutor/question";

export interface GroupRules {
  target: number;
  groupSize: GroupSize;
}

/** Every set of dice that adds up to the target, as rising positions. */
export function findGroups(dice: readonly number[], { target, groupSize }: GroupRules): number[][] {
  const groups: number[][] = [];
  const extend = (chosen: number[], missing: number, from: number): void => {
    if (missing === 0 && (groupSize !== "pairs" || chosen.length === 2)) groups.push(chosen);
    if (missing <= 0) return;
    dice.forEach((face, position) => {
      if (position >= from) extend([...chosen, position], missing - face, position + 1);
    });
  };
  extend([], target, 0);
  return groups;
}
