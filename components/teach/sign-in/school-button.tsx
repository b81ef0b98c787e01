"use client";

import { School } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { postToAuth } from "@/lib/client/sign-in";

export function SchoolButton({ name, next }: { name: string; next: string }): ReactNode {
  const [error, setError] = useState<string | null>(null);

  async function start(): Promise<void> {
    const reply = await postToAuth("signin/school", { callbackUrl: next });
    if (reply.ok) location.assign(reply.data.url);
    else setError(reply.error);
  }

  return (
    <>
      <Button onClick={() => void start()}>
        <School aria-hidden className="size-5" /> Continue with {name}
      </Button>
      <Notice tone="error">{error}</Notice>
      <p className="-my-2 text-center text-sm text-muted">or</p>
    </>
  );
}
