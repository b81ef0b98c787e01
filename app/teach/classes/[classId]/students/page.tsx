import { ClipboardPaste } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { MergeRecords } from "@/components/teach/students/merge-records";
import { AddStudent, SetForEveryone } from "@/components/teach/students/roster-actions";
import { counted, DICE_STYLE_WORDS, languageName, READ_ALOUD_WORDS } from "@/components/teach/words";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { DataTable } from "@/components/ui/data-table";
import { EmptyState } from "@/components/ui/empty-state";
import { locales } from "@/lib/server/platform/messages";
import { listStudents, type ListedStudent } from "@/lib/server/students/list-students";
import { mergeChoices } from "@/lib/server/students/preview-merge";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Students" };

export default async function StudentsPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite, base } = await classForPage((await params).classId);
  const everyone = await listStudents(actor, current.id);
  const students = everyone.filter(({ removed }) => !removed);
  const removed = everyone.filter((student) => student.removed);
  const records = canWrite ? await mergeChoices(actor, current.id) : [];
  const adding = canWrite && (
    <>
      <AddStudent classId={current.id} />
      <LinkButton tone="primary" href={`${base}/import`}>
        <ClipboardPaste aria-hidden className="size-5" />
        Paste or upload a list
      </LinkButton>
    </>
  );
  const editLink = ({ id, name }: ListedStudent): ReactNode => (
    <LinkButton tone="quiet" size="small" href={`${base}/students/${id}/edit`} aria-label={`Edit ${name}`}>
      Edit
    </LinkButton>
  );

  return (
    <div className="flex flex-col gap-4">
      {students.length === 0 ? (
        <Card title="Students">
          <EmptyState title="No students yet" action={adding}>
            Paste the names from any list, or upload the file your school gave you. Children need no email.
          </EmptyState>
        </Card>
      ) : (
        <Card
          title={counted(students.length, "student")}
          actions={
            canWrite && (
              <>
                {records.length > 1 && <MergeRecords records={records} />}
                <SetForEveryone classId={current.id} locales={locales()} />
                {adding}
              </>
            )
          }
        >
          <DataTable caption="Students">
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col">Signs in as</th>
                {["Language", "Dice show", "Read aloud"].map((heading) => (
                  <th key={heading} scope="col" className="max-sm:hidden">
                    {heading}
                  </th>
                ))}
                {canWrite && (
                  <th scope="col">
                    <span className="sr-only">Edit</span>
                  </th>
                )}
              </tr>
            </thead>
            <tbody>
              {students.map((student) => (
                <tr key={student.id}>
                  <th scope="row">
                    <Link href={`${base}/students/${student.id}`} prefetch={false} className="link">
                      {student.name}
                    </Link>
                  </th>
                  <td>{student.shortName}</td>
                  <td className="text-muted max-sm:hidden">
                    {languageName(student.locale ?? current.locale)}
                  </td>
                  <td className="text-muted max-sm:hidden">{DICE_STYLE_WORDS[student.diceStyle]}</td>
                  <td className="text-muted max-sm:hidden">{READ_ALOUD_WORDS[student.readAloud]}</td>
                  {canWrite && <td className="py-1 text-right">{editLink(student)}</td>}
                </tr>
              ))}
            </tbody>
          </DataTable>
        </Card>
      )}
      {canWrite && removed.length > 0 && (
        <Card title="Removed or left" about="They are no longer in this class. Their work is kept.">
          <ul>
            {removed.map((student) => (
              <li key={student.id} className="flex flex-wrap items-center gap-2 border-t border-line py-1.5">
                <span className="min-w-0 flex-1 wrap-anywhere">{student.name}</span>
                <ActionButton
                  size="small"
                  route="POST /api/students/[studentId]/remove"
                  request={{ studentId: student.id, body: { removed: false, classId: current.id } }}
                  label={`Bring back ${student.name}`}
                >
                  Bring back
                </ActionButton>
                {student.held && editLink(student)}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </div>
  );
}
