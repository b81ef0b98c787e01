import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { countText } from "@/lib/reports/accuracy";
import { classAddress, promptsAddress, studentAddress, withQuery } from "@/lib/reports/addresses";
import { plural, SKILL_NAMES } from "@/lib/reports/words";
import type { Suggestion } from "@/lib/server/reports/learners";
import { AssignButton } from "./assign-button";

interface Props {
  classId: string;
  canWrite: boolean;
  suggestion: Suggestion;
}

export function offerText({ assignment, presetName }: Suggestion): string {
  if (!assignment) return presetName;
  const dice = assignment.dice === "practice" ? ", with practice dice" : "";
  return `${plural(assignment.games ?? 1, "game")} of ${presetName}${dice}`;
}

export function SuggestionActions({ classId, canWrite, suggestion }: Props): ReactNode {
  const { skill, presetName, members, assignment } = suggestion;
  const student = members.map(({ id }) => id).join();
  return (
    <div className="flex flex-wrap items-center gap-x-1 gap-y-1 print:hidden">
      {canWrite && (
        <AssignButton key={`${skill} ${student}`} classId={classId} assignment={assignment}>
          {skill ? "Assign practice for this" : `Assign ${presetName}`}
        </AssignButton>
      )}
      {skill && (
        <LinkButton
          href={withQuery(classAddress(classId, "print/worksheet"), { skill, student })}
          tone="quiet"
          size="small"
        >
          Worksheet
        </LinkButton>
      )}
    </div>
  );
}

/** `idea` is five minutes of teaching for a small group. */
export function SuggestionCard({ idea, ...props }: Props & { idea: string | null }): ReactNode {
  const { classId, suggestion } = props;
  const { skill, presetName, members } = suggestion;
  const title = skill ? SKILL_NAMES[skill] : `Ready for ${presetName}`;
  return (
    <article aria-label={title} className="flex min-w-0 flex-col gap-2 rounded-xl bg-paper p-3 sm:p-4">
      <h3 className="font-semibold">{title}</h3>
      <ul className="grow text-sm">
        {members.map(({ id, name, levels }) => (
          <li key={id} className="flex items-center justify-between gap-3">
            <a
              href={studentAddress(classId, id)}
              className="truncate py-0.5 hover:text-brand hover:underline"
            >
              {name}
            </a>{" "}
            {skill && (
              <a
                href={promptsAddress(classId, { student: id, skill, only: "level" })}
                className="py-0.5 whitespace-nowrap text-muted underline decoration-line underline-offset-4"
              >
                {countText(levels[skill])}
              </a>
            )}
          </li>
        ))}
      </ul>
      {idea && (
        <p className="rounded-lg bg-sun-soft px-3 py-2 text-sm">
          <strong className="font-semibold">Five minutes with real dice.</strong> {idea}
        </p>
      )}
      <p className="border-t border-line pt-2 text-sm text-muted">{offerText(suggestion)}</p>
      <SuggestionActions {...props} />
    </article>
  );
}
