import { ChevronRight, Plus } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Meter } from "@/components/ui/meter";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { assignmentProgress, type AssignmentProgress } from "@/lib/server/assignments/assignment-progress";
import { statusOn } from "@/lib/server/assignments/open-assignments";
import { today } from "@/lib/server/classes/days";
import { assignmentsOf } from "@/lib/server/reports/filter-choices";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";
import { completionInWords, describeAssignment } from "@/components/teach/assignments/describe";

export const metadata: Metadata = { title: "Assignments" };

const CLOSED_AT_FIRST = 5;

function Row({ assignment, base }: { assignment: AssignmentProgress; base: string }): ReactNode {
  const { id, title, students, status } = assignment;
  const late = students.filter((student) => student.late).length;
  return (
    <li className="border-t border-line">
      <Link
        href={`${base}/assignments/${id}`}
        prefetch={false}
        className="-mx-2 flex items-center gap-3 rounded-xl px-2 py-3 hover:bg-paper"
      >
        <span className="flex min-w-0 flex-1 flex-col gap-x-6 gap-y-2 sm:flex-row sm:items-center">
          <span className="min-w-0 flex-1">
            <span className="block font-semibold wrap-anywhere">{title}</span>
            <span className="block text-sm text-muted">{describeAssignment(assignment)}</span>
          </span>
          {status !== "upcoming" && (
            <span className="flex flex-col gap-1 text-sm sm:w-52">
              <span className="flex justify-between gap-2">
                {completionInWords(assignment)}
                {late > 0 && <span className="font-medium text-sun-dark">{late} late</span>}
              </span>
              <Meter share={students.filter(({ complete }) => complete).length / (students.length || 1)} />
            </span>
          )}
        </span>
        <ChevronRight aria-hidden className="size-5 text-muted" />
      </Link>
    </li>
  );
}

export default async function AssignmentsPage({
  params,
  searchParams,
}: ClassParams & { searchParams: Promise<{ closed?: string }> }): Promise<ReactNode> {
  const { current, canWrite, base } = await classForPage((await params).classId);
  const day = today(current.timeZone);
  const all = await assignmentsOf(current.id);
  const closed = all.filter((each) => statusOn(day, each) === "closed");
  const older = (await searchParams).closed === "all" ? [] : closed.slice(CLOSED_AT_FIRST);
  const shown = all.filter((each) => !older.includes(each)).map(({ id }) => id);
  const assignments = (
    await assignmentProgress(current.id, new Date(), shown, { pathToday: true })
  ).reverse();
  const rows = (wanted: AssignmentProgress["status"]): ReactNode[] =>
    assignments
      .filter(({ status }) => status === wanted)
      .map((each) => <Row key={each.id} assignment={each} base={base} />);
  const open = rows("open");
  const others = { "Starting later": rows("upcoming"), Closed: rows("closed") };
  const add = canWrite && (
    <LinkButton tone="primary" href={`${base}/assignments/new`}>
      <Plus aria-hidden className="size-5" />
      New assignment
    </LinkButton>
  );

  return (
    <div className="flex flex-col gap-4">
      <Card title="Open assignments" actions={open.length > 0 && add}>
        {open.length > 0 ? (
          <ul>{open}</ul>
        ) : (
          <EmptyState title="Nothing is assigned now" action={add}>
            An assignment becomes the big button on each child’s home page. Without one they can still play
            freely.
          </EmptyState>
        )}
      </Card>
      {Object.entries(others).map(
        ([title, list]) =>
          list.length > 0 && (
            <Card key={title} title={title}>
              <ul>{list}</ul>
            </Card>
          ),
      )}
      {older.length > 0 && (
        <Link
          href={`${base}/assignments?closed=all`}
          prefetch={false}
          scroll={false}
          className="w-fit py-2 text-brand hover:underline"
        >
          Show all {closed.length} closed assignments
        </Link>
      )}
    </div>
  );
}
