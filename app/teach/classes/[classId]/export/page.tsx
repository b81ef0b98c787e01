import { Download } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Check, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { addressOf } from "@/lib/client/routes";
import { plural } from "@/lib/reports/words";
import { exportOverview } from "@/lib/server/exports/export-class";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Export" };

const NAMES_SHOWN = 8;

function names(all: string[]): string {
  const more = all.length - NAMES_SHOWN;
  return all.slice(0, NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

interface FileProps {
  title: string;
  action: string;
  disabled?: boolean;
  warning?: ReactNode;
  children: ReactNode;
}

function FileRow({ title, action, disabled, warning, children }: FileProps): ReactNode {
  return (
    <div className="flex flex-col gap-2 border-t border-line py-3 last:pb-0">
      <div className="flex items-center justify-between gap-4">
        <div>
          <h3 className="font-medium">{title}</h3>
          <p className="text-sm text-muted">{children}</p>
        </div>
        <Button
          type="submit"
          formAction={action}
          disabled={disabled}
          aria-label={`Download ${title}`}
          className="shrink-0"
        >
          <Download aria-hidden className="size-5" />
          <span className="max-sm:hidden">Download</span>
        </Button>
      </div>
      <Notice tone="warning" className="text-sm wrap-anywhere">
        {warning}
      </Notice>
    </div>
  );
}

export default async function ExportPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const { studentCount, assignments, withoutSchoolId, withoutAnyId } = await exportOverview(
    actor,
    current.id,
  );
  if (studentCount === 0) {
    const add = (
      <LinkButton tone="primary" href={`${base}/import`}>
        Add students
      </LinkButton>
    );
    return (
      <EmptyState title="Nothing to export yet" action={canWrite && add}>
        Once students have played, their marks can go to Excel, Canvas or Moodle from here.
      </EmptyState>
    );
  }
  const file = (kind: string): string =>
    addressOf("/api/classes/[classId]/export/[kind]", { classId: current.id, kind });
  const lacking = (all: string[], so: string): ReactNode =>
    all.length > 0 && (
      <>
        No ID for {plural(all.length, "student")}, {so}: {names(all)}.{" "}
        {canWrite && (
          <Link href={`${base}/import`} prefetch={false} className="underline">
            Import a list with IDs
          </Link>
        )}
      </>
    );
  const noAssignments = assignments.length === 0;

  return (
    <form action={file("students")} className="flex flex-col gap-4">
      <Select label="Assignments" name="assignment" className="max-w-sm">
        <option value="">All assignments</option>
        {assignments.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </Select>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Card
          title="For your gradebook"
          about={
            noAssignments
              ? "Marks are for assignments, and this class has none yet."
              : "One mark out of 100 for each assignment."
          }
        >
          <fieldset className="mb-2 grid gap-x-4 sm:grid-cols-2">
            <legend className="sr-only">The mark</legend>
            <Check
              type="radio"
              name="mark"
              value="accuracy"
              defaultChecked
              label="Accuracy"
              help="Right on the first try, with no hint"
            />
            <Check
              type="radio"
              name="mark"
              value="completion"
              label="Completion"
              help="Games finished, or days practiced"
            />
          </fieldset>
          <FileRow
            title="Canvas file"
            action={file("canvas")}
            disabled={noAssignments}
            warning={lacking(withoutAnyId, "whom Canvas can match only by name")}
          >
            In Canvas, open Grades and choose Import.
          </FileRow>
          <FileRow
            title="Moodle file"
            action={file("moodle")}
            disabled={noAssignments || withoutSchoolId.length === studentCount}
            warning={lacking(withoutSchoolId, "whom this file leaves out")}
          >
            In Moodle’s Grades, import a CSV file and map “ID number” to “ID number”.
          </FileRow>
        </Card>
        <Card title="For a spreadsheet" about="CSV files for Excel, Numbers or Google Sheets.">
          <FileRow title="One row a student" action={file("students")}>
            Accuracy with its five parts, then completion and accuracy for each assignment.
          </FileRow>
          <FileRow title="One row an attempt" action={file("attempts")}>
            Every answer with its dice, hints and time. A whole year can take a minute.
          </FileRow>
          <FileRow title="One row a fact" action={file("facts")}>
            Each fact that each child was asked: learning, known or quick. From all their work, whichever
            assignment is chosen.
          </FileRow>
          <FileRow title="One row a week" action={file("weeks")}>
            Each child’s days, minutes and accuracy in every week, from all their work.
          </FileRow>
          <FileRow title="One row a checkup" action={file("checkups")}>
            Every result, with its supports.
          </FileRow>
          <FileRow title="Aims and notes" action={file("aims")}>
            Each aim’s baseline, line and results, and your notes.
          </FileRow>
        </Card>
      </div>
    </form>
  );
}
