"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { classAddress } from "@/lib/reports/addresses";
import { Pills } from "@/components/teach/reports/pills";

const VIEWS = [
  { segment: null, name: "Groups and levels" },
  { segment: "mistakes", name: "Mistakes" },
  { segment: "facts", name: "Facts" },
  { segment: "growth", name: "Growth and speed" },
];

export function SkillsViews({ classId }: { classId: string }): ReactNode {
  const open = useSelectedLayoutSegment();
  const links = VIEWS.map(({ segment, name }) => ({
    name,
    href: classAddress(classId, segment ? `skills/${segment}` : "skills"),
    current: segment === open,
  }));
  return <Pills label="Skills" links={links} />;
}
