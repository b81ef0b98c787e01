import clsx from "clsx";
import { CircleCheck, CircleDashed, CircleDot, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { countText } from "@/lib/reports/accuracy";
import { promptsAddress } from "@/lib/reports/addresses";
import { LEVEL_NAMES } from "@/lib/reports/words";
import type { Standing } from "@/lib/tutor/level";
import type { Skill } from "@/lib/tutor/skills";

const LOOKS = {
  notEnough: { Icon: CircleDashed, tint: "text-muted" },
  needsHelp: { Icon: TriangleAlert, tint: "bg-alert-soft text-alert" },
  gettingThere: { Icon: CircleDot, tint: "bg-sun-soft text-sun-dark" },
  secure: { Icon: CircleCheck, tint: "bg-good-soft text-good" },
};

interface Props {
  classId: string;
  studentId: string;
  skill: Skill;
  standing: Standing;
}

/** A skill level and its count of answers, linked to the prompts that were counted. */
export function LevelBadge({ classId, studentId, skill, standing }: Props): ReactNode {
  if (standing.asked === 0)
    return <span className="block px-2 text-xs whitespace-nowrap text-muted">Not asked</span>;
  const { Icon, tint } = LOOKS[standing.level];
  return (
    <a
      href={promptsAddress(classId, { student: studentId, skill, only: "level" })}
      className={clsx("block rounded-lg px-1.5 py-1 text-xs whitespace-nowrap hover:underline", tint)}
    >
      <span className="block font-medium">{LEVEL_NAMES[standing.level]}</span>{" "}
      <span className="flex items-center gap-1">
        <Icon aria-hidden className="size-3.5" />
        {countText(standing)}
      </span>
    </a>
  );
}
