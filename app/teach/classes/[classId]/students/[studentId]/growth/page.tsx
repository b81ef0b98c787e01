import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AimForm } from "@/components/teach/aims/aim-form";
import { AimSheet } from "@/components/teach/aims/aim-sheet";
import { NoteForm } from "@/components/teach/aims/note-form";
import { NoteList, ResultList } from "@/components/teach/aims/records";
import { PaperResults } from "@/components/teach/checkups/paper-results";
import { ActionButton } from "@/components/teach/forms/action-button";
import { Printout } from "@/components/teach/print/paper";
import { ExportLink } from "@/components/teach/reports/export-link";
import { Pills } from "@/components/teach/reports/pills";
import { Card } from "@/components/ui/card";
import { CHECKUP_KINDS, CHECKUPS } from "@/lib/path/checkups";
import { growthAddress, studentAddress } from "@/lib/reports/addresses";
import type { SearchParams } from "@/lib/reports/filters";
import { dayText } from "@/lib/reports/periods";
import { studentGrowth } from "@/lib/server/checkups/student-growth";
import { classForPage, leadLeaverToWork } from "@/lib/server/requests/class-for-page";
import { orNotFound } from "@/lib/server/requests/page";

export const metadata: Metadata = { title: "Aim and notes" };

interface Props {
  params: Promise<{ classId: string; studentId: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function GrowthPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ classId, studentId }, { show }] = await Promise.all([params, searchParams]);
  const { actor, current, canWrite } = await classForPage(classId);
  await leadLeaverToWork(classId, studentId);
  const growth = await orNotFound(studentGrowth(actor, classId, studentId));
  const { student, aims, results, notes, today } = growth;

  // Each aim has a chart, the latest first, and so has each other checkup that the child took.
  const otherKinds = CHECKUP_KINDS.filter(
    (kind) =>
      !aims.some((aim) => aim.kind === kind) &&
      (kind === show || results.some((result) => result.kind === kind)),
  );
  const charts = [
    ...aims.toReversed().map((aim) => ({ key: aim.id, kind: aim.kind, aim })),
    ...otherKinds.map((kind) => ({ key: kind, kind, aim: undefined })),
  ];
  const shown = charts.find(({ key, kind }) => key === show || kind === show) ?? charts[0];
  const { kind = growth.usualKind, aim } = shown ?? {};
  const form = { classId, studentId, kind, today, hasHadAim: aims.length > 0 };
  const pills = charts.map((chart) => ({
    name: CHECKUPS[chart.kind].name + (chart.aim ? `, by ${dayText(chart.aim.dueOn)}` : ""),
    href: growthAddress(classId, studentId, chart.key),
    current: chart === shown,
  }));

  return (
    <div className="grid items-start gap-4 xl:grid-cols-[50rem_minmax(0,1fr)] print:block">
      <div className="flex min-w-0 flex-col gap-3 *:w-full">
        {pills.length > 1 && <Pills label="Charts" links={pills} />}
        <Printout
          back={studentAddress(classId, studentId)}
          about="One page, for a support meeting."
          actions={
            <ExportLink
              classId={classId}
              kind={aim || notes.length > 0 ? "aims" : "checkups"}
              query={{ student: studentId }}
            />
          }
        >
          <AimSheet {...{ growth, kind, aim }} group={current.name} />
        </Printout>
      </div>
      <div className="flex min-w-0 flex-col gap-3 print:hidden">
        {canWrite && (
          <Card title="Aim">
            <div className="flex flex-wrap gap-2">
              {aim && <AimForm {...form} aim={aim} />}
              <AimForm {...form} />
              {aim && (
                <ActionButton
                  tone="danger"
                  size="small"
                  route="DELETE /api/aims/[aimId]"
                  request={{ aimId: aim.id }}
                  confirm={{
                    title: "Delete this aim?",
                    text: "Its checkups stop. The results and notes stay.",
                    button: "Delete",
                  }}
                >
                  Delete the aim
                </ActionButton>
              )}
            </div>
          </Card>
        )}
        <Card title="Notes" about="For the class’s teachers and coaches. The child never sees them.">
          {canWrite && <NoteForm studentId={studentId} today={today} />}
          <NoteList {...{ notes, canWrite }} />
        </Card>
        <Card
          title="Results"
          actions={canWrite && <PaperResults {...{ classId, kind, today }} students={[student]} />}
        >
          <ResultList results={results.filter((result) => result.kind === kind)} canWrite={canWrite} />
        </Card>
      </div>
    </div>
  );
}
