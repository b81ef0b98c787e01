"use client";

import { Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";

/** Stops and restarts play on every device of a class. */
export function PauseButton({ classId, paused }: { classId: string; paused: boolean }): ReactNode {
  const { submit, error } = useSubmit();
  const Icon = paused ? Play : Pause;
  return (
    <>
      <Button
        tone={paused ? "primary" : "plain"}
        onClick={() =>
          void submit("POST /api/classes/[classId]/pause", { classId, body: { paused: !paused } })
        }
      >
        <Icon aria-hidden className="size-5" />
        {paused ? "Resume play" : "Eyes on me"}
      </Button>
      <Notice tone="error">{error}</Notice>
    </>
  );
}
