import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NothingYet } from "@/components/teach/reports/no-answers";
import { SkillsGrid } from "@/components/teach/skills/skills-grid";
import { SuggestionCard } from "@/components/teach/skills/suggestion-card";
import { Card } from "@/components/ui/card";
import { DEFAULT_LOCALE, translator } from "@/lib/server/platform/messages";
import { classLevels } from "@/lib/server/reports/class-skills";
import type { Suggestion } from "@/lib/server/reports/learners";
import { RECENT_PROMPTS } from "@/lib/tutor/level";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Small groups" };

export default async function SkillsPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite } = await classForPage((await params).classId);
  const { learners, suggestions } = await classLevels(actor, current.id);
  if (!learners.some(({ levels }) => Object.values(levels).some(({ asked }) => asked > 0))) {
    return (
      <NothingYet classId={current.id} title="No skills to show yet">
        After a game or two, this page shows who needs help with what, and suggests small groups.
      </NothingYet>
    );
  }
  const t = translator(DEFAULT_LOCALE);
  const groups = suggestions.filter(({ skill }) => skill);
  const ready = suggestions.filter(({ skill }) => !skill);
  const cards = (shown: Suggestion[]): ReactNode => (
    <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {shown.map((suggestion) => (
        <SuggestionCard
          idea={suggestion.skill && t(`printouts.idea.${suggestion.skill}`)}
          key={suggestion.members[0]?.id}
          classId={current.id}
          canWrite={canWrite}
          suggestion={suggestion}
        />
      ))}
    </div>
  );
  return (
    <div className="flex flex-col gap-4">
      <Card
        title="Small groups for tomorrow"
        about={
          groups.length > 0
            ? "Each student is listed once, under the most basic skill they need help with."
            : "Nobody’s latest answers show that they need help."
        }
      >
        {cards(groups)}
      </Card>
      {ready.length > 0 && (
        <Card
          id="ready"
          title="Ready for more"
          about="Secure in the skills of the game they have been playing."
        >
          {cards(ready)}
        </Card>
      )}
      <Card
        title="Students by skills"
        about={`Each level rests on the student’s latest ${RECENT_PROMPTS} prompts in that skill.`}
      >
        <SkillsGrid classId={current.id} learners={learners} />
      </Card>
    </div>
  );
}
