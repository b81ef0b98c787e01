import type { ReactNode } from "react";
import type { DiceKind } from "@/lib/engine/wire";
import { DICE_NAMES } from "@/lib/reports/words";

export function Mark({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="rounded-md bg-plum-soft px-1.5 text-xs font-normal whitespace-nowrap text-plum">
      {children}
    </span>
  );
}

/** Fair dice go unmarked. */
export function DiceMark({ dice }: { dice: DiceKind }): ReactNode {
  return dice !== "fair" && <Mark>{DICE_NAMES[dice]}</Mark>;
}

/** The note beside a figure that may count practice or real dice along with fair dice. */
export function includesDiceText(kinds: DiceKind[]): string {
  return `includes ${kinds.join(" and ")} dice`;
}
