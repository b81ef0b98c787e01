"use client";

import { useEffect, useState, type ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { send } from "@/lib/client/post";
import type { Warning } from "@/lib/server/platform/disk/warnings";

const POLL_MS = 10_000;
/** One missed reply is ordinary on a school's wifi. */
const MISSES_BEFORE_NOTICE = 2;

/** Polls for warnings, because a teacher's page stays open all lesson and Next does not render its layout again. */
export function Warnings({ first }: { first: Warning[] }): ReactNode {
  const [warnings, setWarnings] = useState(first);
  const [misses, setMisses] = useState(0);

  useEffect(() => {
    const ask = async (): Promise<void> => {
      if (document.hidden) return;
      const reply = await send("GET /api/warnings", {}, POLL_MS);
      if (reply.ok) setWarnings(reply.data.warnings);
      const missed = !reply.ok && (reply.status === 0 || reply.status >= 500);
      setMisses((before) => (missed ? before + 1 : 0));
    };
    const timer = setInterval(() => void ask(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <div className="mb-4 flex flex-col gap-2 empty:hidden print:hidden">
      {misses >= MISSES_BEFORE_NOTICE && (
        <Notice tone="warning">
          <strong>Pipsum is not answering.</strong> Check the wifi, then the computer that runs Pipsum. If its
          window says that the disk is full, make room and start Pipsum again. Nothing is lost.
        </Notice>
      )}
      {warnings.map(({ kind, title, advice }) => (
        <Notice key={kind} tone={kind === "diskFull" ? "error" : "warning"}>
          <strong>{title}</strong> {advice}
        </Notice>
      ))}
    </div>
  );
}
