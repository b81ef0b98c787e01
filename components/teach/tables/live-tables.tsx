"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { PauseButton } from "@/components/teach/classes/pause-button";
import { counted } from "@/components/teach/words";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { useLive } from "@/lib/client/use-live";
import type { SeatingView } from "@/lib/server/seating/view-seating";
import { SeatingForm, type Choices } from "./seating-form";
import { TableCard } from "./table-card";

interface Props extends Choices {
  classId: string;
  canWrite: boolean;
  initial: SeatingView;
}

export function LiveTables({ classId, canWrite, initial, ...choices }: Props): ReactNode {
  const router = useRouter();
  const [view, setView] = useState(initial);
  const connection = useLive("/api/classes/[classId]/tables", { classId }, (next) => {
    // The layout shows the pause, which a co-teacher may have changed.
    if (next.paused !== view.paused) router.refresh();
    setView(next);
  });
  const { tables, students, paused } = view;

  if (students.length === 0) {
    const add = canWrite && (
      <LinkButton tone="primary" href={`/teach/classes/${classId}/import`}>
        Add students
      </LinkButton>
    );
    return (
      <Card title="Tables">
        <EmptyState title="No students to seat yet" action={add} />
      </Card>
    );
  }

  const actions = canWrite && (
    <>
      {!paused && <PauseButton classId={classId} paused={false} />}
      {tables.length > 0 && (
        <ActionButton
          tone="danger"
          route="POST /api/classes/[classId]/tables/end"
          request={{ classId }}
          confirm={{
            title: "End all tables?",
            text: "Every answer is kept, but a game ended early does not count for an assignment.",
            button: "End all",
          }}
        >
          End all…
        </ActionButton>
      )}
    </>
  );

  return (
    <div className="flex flex-col gap-4">
      {connection !== "connected" && (
        <Notice tone="warning">
          {connection === "gone"
            ? "Your sign-in has ended. Reload the page."
            : "Pipsum cannot be reached, so this page may be out of date. Trying again…"}
        </Notice>
      )}
      {canWrite && <SeatingForm classId={classId} view={view} {...choices} />}
      <Card
        title={tables.length > 0 ? `${counted(tables.length, "table")} in play` : "Tables in play"}
        actions={actions}
      >
        {tables.length > 0 ? (
          <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3 xl:grid-cols-4">
            {tables.map((table) => (
              <TableCard key={table.id} table={table} canWrite={canWrite} />
            ))}
          </ul>
        ) : (
          <EmptyState title="Nobody is playing together now">
            Once children are seated, their table appears on their home page, and here.
          </EmptyState>
        )}
      </Card>
    </div>
  );
}
