"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import type { Rules } from "@/lib/engine/game";

interface Props {
  game: string;
  rules: Rules;
  /** So that an unsaved form is still there afterwards. */
  inNewTab?: boolean;
}

export function TryIt({ game, rules, inNewTab }: Props): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();

  async function start(): Promise<void> {
    if (busy) return;
    // Browsers let a tab open only during the click, not once the server has replied.
    const tab = inNewTab ? window.open() : null;
    const table = await submit("POST /api/tables/preview", { body: { game, rules } });
    if (!table) tab?.close();
    else if (tab) tab.location.href = `${location.origin}/preview/${table.id}`;
    else router.push(`/preview/${table.id}`);
  }

  return (
    <>
      <Button onClick={() => void start()}>
        <Play aria-hidden className="size-4" />
        Try it
        {inNewTab && <span className="sr-only"> in a new tab</span>}
      </Button>
      <Notice tone="error" className="order-first w-full">
        {error}
      </Notice>
    </>
  );
}
