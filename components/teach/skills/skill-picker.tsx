"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useOptimistic, useTransition, type ReactNode } from "react";
import { Select } from "@/components/ui/field";
import { withQuery } from "@/lib/reports/addresses";
import { SKILL_NAMES } from "@/lib/reports/words";
import type { Skill } from "@/lib/tutor/skills";

export function SkillPicker({ skill, skills }: { skill: Skill; skills: Skill[] }): ReactNode {
  const router = useRouter();
  const path = usePathname() ?? "";
  const query = useSearchParams() ?? [];
  const [, startLoading] = useTransition();
  const [shown, show] = useOptimistic<string>(skill);

  function pick(picked: string): void {
    startLoading(() => {
      show(picked);
      router.push(withQuery(path, { ...Object.fromEntries(query), skill: picked }), { scroll: false });
    });
  }

  return (
    <Select label="Skill" value={shown} onChange={(event) => pick(event.target.value)} className="max-w-sm">
      {skills.map((each) => (
        <option key={each} value={each}>
          {SKILL_NAMES[each]}
        </option>
      ))}
    </Select>
  );
}
