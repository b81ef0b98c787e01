import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { classAddress, withQuery } from "@/lib/reports/addresses";
import { dayText } from "@/lib/reports/periods";
import { plural } from "@/lib/reports/words";
import type { AssignmentProgress } from "@/lib/server/assignments/assignment-progress";
import type { ClassDashboard } from "@/lib/server/reports/class-dashboard";
import { ChartCell, ChartHead, ChartKey } from "@/components/teach/charts/chart-cell";
import { DiceMark } from "@/components/teach/reports/dice-marks";
import { CompletionBars } from "@/components/teach/charts/row-charts";

const TITLE = "Completion of assignments";

function termsOf({ games, questionsPerDay, minutes, status, startsOn, dueOn }: AssignmentProgress): string {
  const amount = games
    ? plural(games, "game")
    : `${minutes ? plural(minutes, "minute") : questionsPerDay} a day`;
  if (status === "closed") return `${amount}, closed`;
  if (status === "upcoming" && startsOn) return `${amount}, starts ${dayText(startsOn)}`;
  return dueOn ? `${amount}, due ${dayText(dueOn)}` : amount;
}

function tally({
  students,
  games,
  status,
}: AssignmentProgress): Record<"done" | "started" | "late" | "of", number> {
  const begun = ({ done, share }: (typeof students)[number]): boolean =>
    games === null && status !== "closed" ? done > 0 : share > 0;
  return {
    done: students.filter(({ complete }) => complete).length,
    started: students.filter((student) => !student.complete && begun(student)).length,
    late: students.filter(({ late }) => late).length,
    of: students.length,
  };
}

interface Props extends Pick<ClassDashboard, "assignments" | "assignmentCount" | "choices"> {
  classId: string;
  canWrite: boolean;
}

export function Completion({ classId, canWrite, assignments, assignmentCount, choices }: Props): ReactNode {
  const all = classAddress(classId, "assignments");
  if (assignments.length === 0) {
    const assign = canWrite && <LinkButton href={`${all}/new`}>Assign work</LinkButton>;
    return (
      <Card title={TITLE}>
        <EmptyState
          title={
            choices.assignments.length === 0 ? "Nothing is assigned yet" : "No assignment fits these filters"
          }
          action={assign}
        >
          Each assignment gets a bar here that fills as students finish it.
        </EmptyState>
      </Card>
    );
  }
  const rows = assignments.map((assignment) => ({ assignment, ...tally(assignment) }));
  return (
    <Card
      title={TITLE}
      about={
        assignmentCount > rows.length
          ? `The latest ${rows.length} of ${assignmentCount}, as of now.`
          : "As of now."
      }
      actions={
        <LinkButton href={all} size="small">
          See who is left
        </LinkButton>
      }
    >
      <ChartKey
        entries={[
          { label: "Done", swatch: "h-3 rounded-sm bg-brand" },
          { label: "Partway", swatch: "h-3 rounded-sm bg-sun" },
        ]}
      />
      <DataTable caption={TITLE}>
        <thead>
          <tr>
            <th scope="col">Assignment</th>
            <ChartHead className="w-full min-w-20 max-sm:hidden" />
            <th scope="col">Students</th>
          </tr>
        </thead>
        <tbody className="[&_td]:py-0! [&_th]:py-0!">
          {rows.map(({ assignment, done, started, late, of }, index) => (
            <tr key={assignment.id} className="h-12">
              <th scope="row" className="max-w-44 sm:max-w-56">
                <a
                  href={withQuery(classAddress(classId), { assignment: assignment.id })}
                  className="block truncate hover:text-brand hover:underline"
                >
                  {assignment.title}
                </a>{" "}
                <span className="block truncate text-xs font-normal text-muted">
                  {termsOf(assignment)} <DiceMark dice={assignment.dice} />
                </span>
              </th>
              {index === 0 && (
                <ChartCell rows={rows.length} className="max-sm:hidden">
                  <CompletionBars rows={assignments.map(tally)} />
                </ChartCell>
              )}
              <td className="text-sm whitespace-nowrap">
                {done} of {of} done{assignment.games === null && assignment.status !== "closed" && " today"}{" "}
                <span className="block text-xs text-muted">
                  {[started > 0 && `${started} partway`, late > 0 && `${late} late`]
                    .filter(Boolean)
                    .join(", ")}
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </DataTable>
    </Card>
  );
}
