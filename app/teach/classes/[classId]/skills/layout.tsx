import type { ReactNode } from "react";
import { SkillsViews } from "@/components/teach/skills/skills-views";
import type { ClassParams } from "@/lib/server/requests/class-for-page";

export default async function SkillsLayout({
  params,
  children,
}: ClassParams & { children: ReactNode }): Promise<ReactNode> {
  return (
    <div className="flex flex-col gap-4">
      <SkillsViews classId={(await params).classId} />
      {children}
    </div>
  );
}
