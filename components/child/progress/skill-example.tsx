"use client";

import type { ReactNode } from "react";
import { Sentence } from "@/components/child/play/hints/sentence";
import { SKILL_DETAILS, type Skill } from "@/lib/tutor/skills";

/** A skill's name for a child who cannot read. */
export function SkillExample({ skill }: { skill: Skill }): ReactNode {
  return (
    <svg viewBox="0 0 170 36" aria-hidden className="w-full max-w-48">
      <Sentence terms={SKILL_DETAILS[skill].example} x={85} y={18} size={32} room={168} />
    </svg>
  );
}
