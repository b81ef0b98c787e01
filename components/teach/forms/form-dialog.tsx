"use client";

import { useEffect, useRef, type ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import { onSubmitted } from "./on-submitted";

interface Props {
  title: string;
  button: string;
  tone?: ButtonLook["tone"];
  busy: boolean;
  error: string | null;
  onSubmit: (form: FormData) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  button,
  tone = "primary",
  busy,
  error,
  onSubmit,
  onClose,
  children,
}: Props): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  // Focus the first field. By default a dialog focuses its close button.
  useEffect(() => form.current?.querySelector<HTMLElement>("input, select")?.focus(), []);
  useEffect(swallowSecondTap, []);
  return (
    <Dialog title={title} onClose={onClose}>
      <form ref={form} method="post" onSubmit={onSubmitted(onSubmit)} className="flex flex-col gap-4">
        {children}
        <Notice tone="error">{error}</Notice>
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone={tone} aria-disabled={busy}>
            {button}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
