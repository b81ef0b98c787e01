"use client";

import { Copy } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";

export function CopyLink({ label, url }: { label: string; url: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  function copy(): void {
    field.current?.select();
    // Plain http has no clipboard API.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div className="flex max-w-2xl items-end gap-2 print:hidden">
      <TextField ref={field} label={label} value={url} readOnly className="flex-1" />
      <Button onClick={copy}>
        <Copy aria-hidden className="size-5" />
        <span aria-live="polite">{copied ? "Copied" : "Copy link"}</span>
      </Button>
    </div>
  );
}
