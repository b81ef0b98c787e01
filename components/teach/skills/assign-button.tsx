"use client";

import { Check } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { classAddress } from "@/lib/reports/addresses";
import type { AssignmentInput } from "@/lib/server/assignments/assignment-input";

interface Props {
  classId: string;
  /** Null once it has been assigned. */
  assignment: AssignmentInput | null;
  children: ReactNode;
}

export function AssignButton({ classId, assignment, children }: Props): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [justAssigned, setJustAssigned] = useState(false);

  if (justAssigned || !assignment) {
    return (
      <p role="status" className="flex min-h-11 items-center gap-1.5 text-sm font-medium text-good">
        <Check aria-hidden className="size-4" />
        Assigned.
        <a
          href={classAddress(classId, "assignments")}
          className="link"
          // The button that had the focus is gone.
          ref={justAssigned ? takeFocus : undefined}
        >
          See assignments
        </a>
      </p>
    );
  }

  const assign = async (): Promise<void> => {
    if (await submit("POST /api/classes/[classId]/assignments", { classId, body: assignment }))
      setJustAssigned(true);
  };

  return (
    <>
      <Button tone="primary" aria-disabled={busy} onClick={assign} size="small">
        {children}
      </Button>
      <Notice tone="error">{error}</Notice>
    </>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
