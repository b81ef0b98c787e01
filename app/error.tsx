"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Trouble } from "@/components/ui/trouble";

export default function ErrorPage(): ReactNode {
  const forTeacher = usePathname()?.startsWith("/teach");
  return (
    <>
      {/* A whole reload also mends a page whose scripts are from before an upgrade. */}
      <Trouble onRetry={() => location.reload()} />
      {forTeacher && (
        <aside className="mx-auto max-w-xl px-6 pb-6 text-center text-muted">
          If this goes on, ask whoever runs Pipsum whether its database has stopped or its disk is full.
        </aside>
      )}
    </>
  );
}
