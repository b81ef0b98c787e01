// The two lists under a class's results: the checkups that are given, and the children's aims.
import type { ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { Card } from "@/components/ui/card";
import { CHECKUPS } from "@/lib/path/checkups";
import { growthAddress } from "@/lib/reports/addresses";
import type { ClassCheckups } from "@/lib/server/checkups/class-checkups";
import { progressText, scheduleText, targetText } from "./words";

export function RunningCheckups({
  running,
  students,
  canWrite,
}: ClassCheckups & { canWrite: boolean }): ReactNode {
  if (running.length === 0) return null;
  return (
    <ul aria-label="Given now" className="rounded-xl bg-sky-soft px-3 py-1 text-sm print:hidden">
      {running.map((checkup) => {
        const { id, kind, studentIds } = checkup;
        const chosen = students.filter((student) => studentIds?.includes(student.id)).map(({ name }) => name);
        const about = `${CHECKUPS[kind].name}, ${scheduleText(checkup)}`;
        return (
          <li key={id} className="flex min-h-10 flex-wrap items-center gap-x-3">
            <span className="min-w-0 flex-1 wrap-anywhere">
              <strong className="font-semibold">{about}</strong>, for{" "}
              {studentIds ? chosen.join(", ") || "nobody now in the class" : "the whole class"}
            </span>
            {canWrite && (
              <ActionButton
                size="small"
                route="POST /api/checkups/[checkupId]/stop"
                request={{ checkupId: id }}
                label={`Stop ${about}`}
              >
                Stop
              </ActionButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function ClassAims({ classId, aims, today }: ClassCheckups & { classId: string }): ReactNode {
  return (
    <Card
      id="aims"
      title="Aims"
      about="For a child who gets extra help. To set one, choose the child’s name on any page, then “Aim and notes”."
      className="print:hidden"
    >
      <ul className="text-sm">
        {aims.map(({ aim, student, ...progress }) => (
          <li key={aim.id} className="border-t border-line py-2 wrap-anywhere">
            <a href={growthAddress(classId, student.id, aim.id)} className="link font-medium">
              {student.name}: {CHECKUPS[aim.kind].name}
            </a>
            , {targetText(aim)}
            {aim.dueOn < today && " (ended)"}. {progressText(aim, progress)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
