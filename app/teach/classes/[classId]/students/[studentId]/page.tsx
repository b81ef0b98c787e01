import { Pencil, Printer, Target } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { StudentFacts } from "@/components/teach/facts/student-facts";
import { PlaceCard } from "@/components/teach/path/place-card";
import { includesDiceText, Mark } from "@/components/teach/reports/dice-marks";
import { FilterBar } from "@/components/teach/reports/filter-bar";
import { GameList } from "@/components/teach/reports/game-list";
import { NothingFits } from "@/components/teach/reports/no-answers";
import { StudentAccuracyCards } from "@/components/teach/reports/student-accuracy-cards";
import { StudentSkills } from "@/components/teach/skills/student-skills";
import { offerText, SuggestionActions } from "@/components/teach/skills/suggestion-card";
import { SupportsCard } from "@/components/teach/students/supports-card";
import { StudentWeeks } from "@/components/teach/week/student-weeks";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Badge, Notice } from "@/components/ui/notice";
import { Slice } from "@/components/ui/slice";
import { overall } from "@/lib/reports/accuracy";
import { growthAddress, parentReportAddress, studentAddress } from "@/lib/reports/addresses";
import { readPromptFilter, readReportFilter, type SearchParams } from "@/lib/reports/filters";
import { supportsOn } from "@/lib/reports/supports";
import { SKILL_NAMES } from "@/lib/reports/words";
import { requireStudentOf } from "@/lib/server/classes/access";
import { studentWeeks } from "@/lib/server/reports/weeks";
import { studentPath } from "@/lib/server/path/teacher/student-path";
import { orNotFound } from "@/lib/server/requests/page";
import { studentReport } from "@/lib/server/reports/student-report";
import { classForPage, leadLeaverToWork } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Student report" };

interface Props {
  params: Promise<{ classId: string; studentId: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function StudentPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ classId, studentId }, query] = await Promise.all([params, searchParams]);
  const { actor, current, canWrite, base } = await classForPage(classId);
  await leadLeaverToWork(classId, studentId);
  const { filter, problem } = readReportFilter(query);
  const { skill } = readPromptFilter(query).filter;
  const report = await orNotFound(studentReport(actor, classId, studentId, filter, skill));
  const { student, suggestion, markedDice, games } = report;
  const path = await orNotFound(studentPath(actor, studentId));
  const record = await requireStudentOf(actor, studentId, "read", classId);
  const supports = supportsOn(record);
  const weeks = await studentWeeks(actor, classId, studentId);
  const child = { classId, studentId, canWrite };
  const factMaps = <StudentFacts {...child} {...path} />;
  const here = studentAddress(classId, studentId);
  const shared = { classId, report, filter: { ...filter, student: studentId } };
  const answered = overall(report.parts).asked > 0;
  const filtered = Object.keys(filter).length > 0;

  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h2 className="min-w-0 text-2xl font-semibold wrap-anywhere">{student.name}</h2>
        {record.otherClasses.map(({ id, name }) => (
          <Badge key={id} tone="info" className="max-w-full truncate">
            Also in {name}
          </Badge>
        ))}
        {markedDice.length > 0 && <Mark>{includesDiceText(markedDice)}</Mark>}
        <div className="flex flex-wrap gap-2 sm:ml-auto print:hidden">
          <LinkButton href={growthAddress(classId, studentId)} size="small">
            <Target aria-hidden className="size-4" />
            Aim and notes
          </LinkButton>
          <LinkButton href="#supports" size="small">
            Supports{supports.length > 0 && ` (${supports.length} on)`}
          </LinkButton>
          <LinkButton href={parentReportAddress(classId, studentId, filter)} size="small">
            <Printer aria-hidden className="size-4" />
            Report for a parent
          </LinkButton>
          {canWrite && (
            <LinkButton href={`${here}/edit`} size="small">
              <Pencil aria-hidden className="size-4" />
              Edit
            </LinkButton>
          )}
        </div>
      </div>
      {path.place && <PlaceCard {...child} place={path.place} />}
      {path.place && factMaps}
      {suggestion && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 rounded-2xl bg-sun-soft px-4 py-3">
          <p>
            <strong className="block font-semibold">
              {suggestion.skill
                ? `Needs help: ${SKILL_NAMES[suggestion.skill]}`
                : "Secure, and ready for more"}
            </strong>{" "}
            <span className="text-sm">Next: {offerText(suggestion)}</span>
          </p>
          <SuggestionActions classId={classId} canWrite={canWrite} suggestion={suggestion} />
        </div>
      )}
      {(answered || filtered) && <FilterBar filter={filter} choices={report.choices} />}
      <Notice tone="warning">{problem}</Notice>
      {answered && (
        <Slice>
          <StudentAccuracyCards {...shared} timeZone={current.timeZone} />
        </Slice>
      )}
      {answered && (
        <Slice>
          <StudentSkills {...shared} />
        </Slice>
      )}
      {!answered && filtered && <NothingFits unfiltered={here} />}
      {!answered && !filtered && path.facts.length === 0 && (
        <EmptyState
          title="No answers yet"
          action={canWrite && <LinkButton href={`${base}/cards`}>Find their sign-in card</LinkButton>}
        >
          Their accuracy, wrong answers and skills appear here from their first answer.
        </EmptyState>
      )}
      {!path.place && path.facts.length > 0 && factMaps}
      {weeks.some(({ days }) => days > 0) && (
        <Slice>
          <StudentWeeks weeks={weeks} />
        </Slice>
      )}
      <SupportsCard {...{ studentId, canWrite, supports }} />
      {games.length > 0 && (
        <Card
          title="Latest games"
          about="Choose one to replay it step by step. Older games are under other dates."
        >
          <GameList classId={classId} timeZone={current.timeZone} games={games} />
        </Card>
      )}
    </div>
  );
}
