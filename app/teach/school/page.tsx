import { Download } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GradeTable } from "@/components/teach/school/grade-table";
import { GRADE_WORDS } from "@/components/teach/words";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Slice } from "@/components/ui/slice";
import { addressOf } from "@/lib/client/routes";
import { periodText } from "@/lib/reports/periods";
import { NOT_NORMED } from "@/lib/reports/results";
import { orNotFound, teacherForPage } from "@/lib/server/requests/page";
import { viewSchool } from "@/lib/server/school/view-school";
import { STAGES } from "@/lib/tutor/stages";

export const metadata: Metadata = { title: "School" };

export default async function SchoolPage(): Promise<ReactNode> {
  const { week, grades } = await orNotFound(viewSchool(await teacherForPage()));
  if (grades.length === 0) return <EmptyState title="There are no classes yet" />;
  const total = (figure: "children" | "practiced"): number =>
    grades.reduce((sum, grade) => sum + grade[figure], 0);
  const severalSchools = new Set(grades.map(({ school }) => school)).size > 1;
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h1 className="text-2xl font-semibold">The school</h1>
          <p>
            {total("practiced")} of {total("children")} children practiced last week, {periodText(week)}.
          </p>
          <p className="text-sm text-muted">
            Columns 1 to {STAGES.length} count the children at each stage of the path. A checkup’s figure is
            the average right of 20, with how many took it.
          </p>
        </div>
        <a
          href={addressOf("/api/school/export", {})}
          download
          className={buttonClass({ className: "print:hidden" })}
        >
          <Download aria-hidden className="size-5" /> Download CSV
        </a>
      </div>
      {grades.map((grade) => {
        const title = [
          severalSchools && grade.school,
          grade.grade === null ? "No grade" : GRADE_WORDS[grade.grade],
        ]
          .filter(Boolean)
          .join(", ");
        return (
          <Card key={title} title={title} className="break-inside-avoid py-3! [&>div:first-child]:mb-0">
            <Slice>
              <GradeTable {...{ title, grade }} />
            </Slice>
          </Card>
        );
      })}
      <p className="text-sm text-muted">
        {STAGES.map(({ number, name }) => `${number} ${name}`).join(" · ")}
      </p>
      <p className="text-sm text-muted">
        Classes begin with different children, so these figures do not compare teachers, and the children who
        took a checkup may differ from one season to the next. {NOT_NORMED}
      </p>
    </div>
  );
}
