import { Printer } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { BeforeAndAfter } from "@/components/teach/checkups/before-and-after";
import { ClassAims, RunningCheckups } from "@/components/teach/checkups/class-lists";
import { GiveCheckup } from "@/components/teach/checkups/give-checkup";
import { PaperResults } from "@/components/teach/checkups/paper-results";
import { columnName } from "@/components/teach/checkups/words";
import { Options } from "@/components/teach/forms/options";
import { NobodyToPrintFor, type PrintParams } from "@/components/teach/print/paper";
import { ExportLink } from "@/components/teach/reports/export-link";
import { Pills } from "@/components/teach/reports/pills";
import { Button, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Select } from "@/components/ui/field";
import { CHECKUP_LENGTH, CHECKUPS } from "@/lib/path/checkups";
import { withQuery } from "@/lib/reports/addresses";
import { usualPair } from "@/lib/reports/before-and-after";
import { NOT_NORMED } from "@/lib/reports/results";
import { classCheckups } from "@/lib/server/checkups/class-checkups";
import { classForPage } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Checkups" };

export default async function CheckupsPage({ params, searchParams }: PrintParams): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const query = await searchParams;
  const checkups = await classCheckups(actor, current.id);
  const { today, students, everyone, taken, usualKind } = checkups;
  if (everyone.length === 0) return <NobodyToPrintFor base={base} canWrite={canWrite} />;

  const kind = taken.find((each) => each.kind === query.kind)?.kind ?? usualKind;
  const columns = taken.find((each) => each.kind === kind)?.columns ?? [];
  const chosen = columns.filter(({ key }) => key === query.before || key === query.after);
  const [before, after] = chosen.length === 2 ? chosen : usualPair(columns);
  const rows = everyone.filter(
    (child) =>
      students.includes(child) ||
      [before, after].some((column) => column && column.entries[child.id] !== "notGiven"),
  );
  const names = Object.fromEntries(columns.map((column) => [column.key, columnName(column)]));
  const shared = { classId: current.id, kind, today, students };
  const pills = taken.map((each) => ({
    name: CHECKUPS[each.kind].name,
    href: withQuery(`${base}/checkups`, { kind: each.kind }),
    current: each.kind === kind,
  }));

  return (
    <div className="flex flex-col gap-4">
      <Card
        title={after ? `Checkup: ${CHECKUPS[kind].name}` : "Checkups"}
        about={`${CHECKUP_LENGTH} facts in numerals, one try each, with no hints.`}
        actions={
          <>
            {after && <ExportLink classId={current.id} kind="checkups" />}
            <LinkButton href={withQuery(`${base}/print/checkup`, { kind })}>
              <Printer aria-hidden className="size-5" />
              Print a form
            </LinkButton>
            {canWrite && <PaperResults {...shared} />}
            {canWrite && <GiveCheckup {...shared} />}
          </>
        }
      >
        <div className="flex flex-col gap-3">
          <RunningCheckups {...checkups} canWrite={canWrite} />
          {pills.length > 1 && <Pills label="Checkups" links={pills} />}
          {after ? (
            <BeforeAndAfter {...shared} {...{ before, after }} students={rows} />
          ) : (
            <EmptyState title="No results yet">
              Practice gets harder as a child learns, so accuracy stays level. The same checkup, given now and
              again later, shows how much each child has grown.
            </EmptyState>
          )}
          {columns.length > (before ? 2 : 1) && (
            <form
              key={`${before?.key} ${after?.key}`}
              className="flex flex-wrap items-end gap-3 print:hidden"
            >
              <input type="hidden" name="kind" value={kind} />
              <Select label="Before" name="before" defaultValue={before?.key}>
                <Options words={names} />
              </Select>
              <Select label="After" name="after" defaultValue={after?.key}>
                <Options words={names} />
              </Select>
              <Button type="submit">Compare</Button>
            </form>
          )}
          <p className="text-sm text-muted">{NOT_NORMED}</p>
        </div>
      </Card>
      <ClassAims {...checkups} classId={current.id} />
    </div>
  );
}
