"use client";

import type { ReactNode } from "react";
import { added, Sentence, type Term } from "@/components/child/play/hints/sentence";
import type { Skill } from "@/lib/tutor/skills";

const dice = (...faces: number[]): Term[] => faces.map((die) => ({ die }));
const EMPTY: Term = { emptyDie: true };

const EXAMPLES: Record<Skill, Term[]> = {
  readDie: [{ die: 4 }, "=", { number: 4 }],
  addWithin10: added(dice(3, 2)),
  makeWithTwo: [...added([EMPTY, EMPTY]), "=", { target: 7 }],
  missingAddend: [{ die: 4 }, "+", { answer: null }, "=", { target: 7 }],
  addWithin20: added(dice(6, 5, 3)),
  makeWithMore: [...added([EMPTY, EMPTY, EMPTY]), "=", { target: 7 }],
  addBeyond20: added(dice(6, 6, 5, 5)),
  equalGroups: added(dice(4, 4, 4)),
  twoDigitTotals: added([{ number: 47 }, { number: 25 }]),
  yachtRules: dice(1, 2, 3, 4, 5),
};

/** A skill's name for a child who cannot read. */
export function SkillExample({ skill }: { skill: Skill }): ReactNode {
  return (
    <svg viewBox="0 0 170 36" aria-hidden className="w-full max-w-48">
      <Sentence terms={EXAMPLES[skill]} x={85} y={18} size={32} room={168} />
    </svg>
  );
}
