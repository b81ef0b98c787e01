import type { Metadata } from "next";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { TryIt } from "@/components/teach/assignments/try-it";
import { ActionButton } from "@/components/teach/forms/action-button";
import { rangeInWords } from "@/components/teach/words";
import { Meter } from "@/components/ui/meter";
import { ToClassButton } from "@/components/teach/forms/to-class-button";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { Badge } from "@/components/ui/notice";
import type { Rules } from "@/lib/engine/game";
import { rangeOfGrade } from "@/lib/path/child";
import { STAGES } from "@/lib/tutor/stages";
import { CopyLink } from "@/components/teach/forms/copy-link";
import { workLink } from "@/lib/server/accounts/classroom-address";
import { requireAssignment } from "@/lib/server/assignments/access";
import { assignmentProgress } from "@/lib/server/assignments/assignment-progress";
import type { Progress } from "@/lib/server/assignments/progress";
import { today } from "@/lib/server/classes/days";
import { writableClasses } from "@/lib/server/classes/list-classes";
import { orNotFound } from "@/lib/server/requests/page";
import { studentChoices } from "@/lib/server/students/list-students";
import { classForPage } from "@/lib/server/requests/class-for-page";
import { completionInWords, describeAssignment } from "@/components/teach/assignments/describe";

export const metadata: Metadata = { title: "Assignment" };

interface Props {
  params: Promise<{ classId: string; assignmentId: string }>;
}

const REOPEN_WITHOUT_END = {
  title: "Reopen with no last day?",
  text: "Its last day has passed, so it will stay open until you close it or give it a new last day under Edit. The days in between do not count as missed.",
  button: "Reopen",
};

/** The path's stones as a teacher tries them: from every stage that the class is offered. */
function stonesUpTo(lastStage: number): Rules {
  return Object.fromEntries(STAGES.map(({ number }) => [`stage${number}`, number <= lastStage]));
}

function Status({ progress: { complete, late, done } }: { progress: Progress }): ReactNode {
  if (late) return <Badge tone="warning">{complete ? "Done late" : "Overdue"}</Badge>;
  if (complete) return <Badge tone="good">Done</Badge>;
  return <Badge tone={done > 0 ? "info" : "neutral"}>{done > 0 ? "Under way" : "To do"}</Badge>;
}

export default async function AssignmentPage({ params }: Props): Promise<ReactNode> {
  const { classId, assignmentId } = await params;
  const { actor, current, canWrite, base } = await classForPage(classId);
  await orNotFound(requireAssignment(actor, assignmentId, "read"));
  const [assignment] = await assignmentProgress(classId, new Date(), [assignmentId]);
  if (!assignment) notFound();
  const { title, game, rules, games, status, dueOn } = assignment;
  const progressOf = new Map(assignment.students.map((progress) => [progress.studentId, progress]));
  const rows = (await studentChoices(actor, classId, true)).flatMap((student) => {
    const progress = progressOf.get(student.id);
    return progress ? [{ ...student, progress }] : [];
  });
  const isPath = assignment.minutes !== null;
  // A class has only one path at a time.
  const takesCopy = ({ id }: { id: string }): boolean => !isPath || status === "closed" || id !== classId;
  const classes = (await writableClasses(actor))
    .filter(takesCopy)
    .sort((a, b) => Number(b.id === classId) - Number(a.id === classId));
  const ranOut = games === null && dueOn !== null && dueOn < today(current.timeZone);
  const showsToday = games === null && status === "open";

  return (
    <div className="flex flex-col gap-4">
      <Card
        title={
          <span className="wrap-anywhere">
            {title} {status === "closed" && <Badge>Closed</Badge>}
          </span>
        }
        about={describeAssignment(assignment)}
      >
        {isPath && (
          <p className="mb-3">
            {rangeInWords(current.grade, assignment)} A day has two steps: Stepping Stones, then a game.
          </p>
        )}
        <div className="flex flex-wrap gap-2 print:hidden">
          {isPath && status !== "closed" && <LinkButton href={base}>See each child’s stage</LinkButton>}
          <TryIt
            game={game}
            rules={isPath ? stonesUpTo(assignment.lastStage ?? rangeOfGrade(current.grade).lastStage) : rules}
          />
          {canWrite && (
            <>
              <LinkButton href={`${base}/assignments/${assignmentId}/edit`}>Edit</LinkButton>
              {classes.length > 0 && (
                <ToClassButton
                  item={{ assignmentId }}
                  title="Copy this assignment"
                  about="The copy starts with nothing done. In another class it is for everyone."
                  classes={classes}
                />
              )}
              <ActionButton
                route="POST /api/assignments/[assignmentId]/close"
                request={{ assignmentId, body: { closed: status !== "closed" } }}
                confirm={ranOut ? REOPEN_WITHOUT_END : undefined}
              >
                {status === "closed" ? "Reopen" : "Close"}
              </ActionButton>
              <ActionButton
                tone="danger"
                route="DELETE /api/assignments/[assignmentId]"
                request={{ assignmentId }}
                leadsTo={`${base}/assignments`}
                confirm={{
                  title: "Delete this assignment?",
                  text: `Its completion and its column in the gradebook are lost. The children’s answers still count in their accuracy${isPath ? ", and they keep their stages and facts" : ""}. To keep everything, close it instead.`,
                  button: "Delete",
                }}
              >
                Delete…
              </ActionButton>
            </>
          )}
        </div>
        {status !== "closed" && (
          <div className="mt-3">
            <CopyLink
              label="Link for Google Classroom, Canvas or Seesaw"
              url={workLink(current.code, assignmentId)}
            />
          </div>
        )}
      </Card>
      <Card title={completionInWords(assignment)}>
        {rows.length === 0 ? (
          <EmptyState title="No students have this assignment" />
        ) : (
          <DataTable caption={`Completion of ${title}`}>
            <thead>
              <tr>
                <th scope="col">Student</th>
                <th scope="col">{games ? "Games" : "Days done"}</th>
                {showsToday && <th scope="col">Today</th>}
                {(games || showsToday) && <th scope="col">Status</th>}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ id, name, progress }) => (
                <tr key={id}>
                  <th scope="row">
                    <Link href={`${base}/students/${id}`} prefetch={false} className="link">
                      {name}
                    </Link>
                  </th>
                  <td>
                    <span className="grid items-center gap-x-3 whitespace-nowrap sm:grid-cols-[4.5rem_8rem]">
                      {progress.days
                        ? `${progress.days.met} of ${progress.days.asked}`
                        : `${progress.done} of ${progress.goal}`}
                      <Meter share={progress.share} />
                    </span>
                  </td>
                  {showsToday && (
                    <td className="whitespace-nowrap">
                      {progress.done} of {progress.goal}
                      {isPath && " steps"}
                    </td>
                  )}
                  {(games || showsToday) && (
                    <td>
                      <Status progress={progress} />
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </DataTable>
        )}
      </Card>
    </div>
  );
}
