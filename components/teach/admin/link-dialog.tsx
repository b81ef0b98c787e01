"use client";

import { Copy, Mail } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { Button, buttonClass } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { TextArea } from "@/components/ui/field";

export interface IssuedLink {
  title: string;
  email: string;
  url: string;
  lasts: string;
}

export function LinkDialog({ link, onClose }: { link: IssuedLink; onClose: () => void }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  const mail = [link.email, `Pipsum: ${link.title}`, link.url].map(encodeURIComponent);

  function copy(): void {
    field.current?.select();
    // Plain http has no clipboard API.
    setCopied(document.execCommand("copy"));
  }

  return (
    <Dialog title={link.title} onClose={onClose}>
      <TextArea
        ref={field}
        label={`Link for ${link.email}`}
        help={`It works once, for ${link.lasts}, and is shown only now. Whoever has it can use it.`}
        value={link.url}
        readOnly
        className="break-all [&_p]:break-normal"
      />
      <div className="mt-4 flex flex-wrap gap-2">
        <Button tone="primary" onClick={copy}>
          <Copy aria-hidden className="size-5" />{" "}
          <span aria-live="polite">{copied ? "Copied" : "Copy link"}</span>
        </Button>
        <a href={`mailto:${mail[0]}?subject=${mail[1]}&body=${mail[2]}`} className={buttonClass()}>
          <Mail aria-hidden className="size-5" /> Open in my mail app
        </a>
      </div>
    </Dialog>
  );
}
