import type { Metadata } from "next";
import type { ReactNode } from "react";
import { FilterBar } from "@/components/teach/reports/filter-bar";
import { NothingFits, NothingYet } from "@/components/teach/reports/no-answers";
import { Pills } from "@/components/teach/reports/pills";
import { PromptList } from "@/components/teach/reports/prompt-list";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { accuracyText } from "@/lib/reports/accuracy";
import { studentAddress, withQuery } from "@/lib/reports/addresses";
import { readPromptFilter, type PromptFilter, type SearchParams } from "@/lib/reports/filters";
import { periodText } from "@/lib/reports/periods";
import { PART_NAMES, plural, SKILL_NAMES } from "@/lib/reports/words";
import { orNotFound } from "@/lib/server/requests/page";
import { listPrompts } from "@/lib/server/reports/list-prompts";
import { RECENT_PROMPTS } from "@/lib/tutor/level";
import { promptOf } from "@/lib/tutor/prompts";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { factText } from "@/lib/tutor/facts";
import { MISTAKE_WORDS } from "@/lib/tutor/mistakes";

export const metadata: Metadata = { title: "Prompts" };

function subjectOf({ part, kind, skill, fact, mistake, only }: PromptFilter): string {
  const subjects = [
    part && PART_NAMES[part],
    kind && promptOf({ kind }).name,
    skill && SKILL_NAMES[skill],
    skill && only === "level" && `the latest ${RECENT_PROMPTS} at most`,
    fact !== undefined && factText(fact),
    mistake && `Answers that fit “${MISTAKE_WORDS[mistake].does}”`,
  ];
  return subjects.filter(Boolean).join(", ") || "All prompts";
}

export default async function PromptsPage({
  params,
  searchParams,
}: ClassParams & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { actor, current, base } = await classForPage((await params).classId);
  const query = await searchParams;
  const { filter, problem } = readPromptFilter(query);
  const before = typeof query.before === "string" ? query.before : undefined;
  const { students, choices, count, prompts, older } = await orNotFound(
    listPrompts(actor, current.id, filter, before),
  );
  const student = filter.student ? students[0] : undefined;
  const here = (changes: Record<string, string | undefined>): string =>
    withQuery(`${base}/prompts`, { ...filter, ...changes });
  const missed = (count.asked - count.right).toLocaleString("en-US");
  const figure = filter.mistake ? plural(count.asked, "prompt") : `Right first try: ${accuracyText(count)}`;

  return (
    <div className="flex flex-col gap-4">
      <FilterBar filter={filter} choices={choices} />
      <Notice tone="warning">{problem}</Notice>
      <Card
        title={
          <span className="wrap-anywhere">{`${student?.name ?? "Whole class"}: ${subjectOf(filter)}`}</span>
        }
        about={`${figure}, ${periodText(filter)}. Newest first.`}
        actions={
          student && (
            <LinkButton href={studentAddress(current.id, student.id)} size="small">
              Open their report
            </LinkButton>
          )
        }
      >
        {count.asked > 0 && !filter.mistake && filter.only !== "level" && (
          <Pills
            label="Prompts shown"
            links={[
              { name: "All", href: here({ only: undefined }), current: !filter.only },
              {
                name: `Missed (${missed})`,
                href: here({ only: "missed" }),
                current: filter.only === "missed",
              },
            ]}
          />
        )}
        {prompts.length > 0 ? (
          <PromptList
            label="Prompts"
            classId={current.id}
            timeZone={current.timeZone}
            prompts={prompts}
            names={student ? undefined : new Map(students.map(({ id, name }) => [id, name]))}
          />
        ) : (
          <div className="mt-3">
            {Object.keys(filter).length > 0 ? (
              <NothingFits unfiltered={`${base}/prompts`} />
            ) : (
              <NothingYet classId={current.id} title="No prompts yet">
                Every question that a student answers is listed here with its dice.
              </NothingYet>
            )}
          </div>
        )}
        <nav aria-label="Pages" className="mt-3 flex gap-2 empty:hidden print:hidden">
          {before && <LinkButton href={here({})}>Back to the newest</LinkButton>}
          {older && <LinkButton href={here({ before: older })}>Older prompts</LinkButton>}
        </nav>
      </Card>
    </div>
  );
}
