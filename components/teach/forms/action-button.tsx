"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import type { Method } from "@/lib/client/post";
import { useSubmit } from "@/lib/client/use-submit";
import { FormDialog } from "./form-dialog";

interface Props extends ButtonLook {
  url: string;
  method?: Method;
  body?: object;
  /** Asks first. With `typeName`, the teacher types that name and the server checks it. */
  confirm?: { title: string; text: string; button: string; typeName?: string };
  /** Where to go afterwards. */
  leadsTo?: string;
  /** For screen readers, when the same words are on many buttons. */
  label?: string;
  children: ReactNode;
}

/** A button that calls one route. */
export function ActionButton({
  url,
  method,
  body,
  confirm,
  leadsTo,
  label,
  children,
  ...look
}: Props): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [asking, setAsking] = useState(false);
  const [name, setName] = useState("");

  async function act(): Promise<void> {
    if (!(await submit(url, confirm?.typeName ? { name } : body, method))) return;
    setAsking(false);
    if (leadsTo) router.push(leadsTo);
  }

  return (
    <>
      <Button
        {...look}
        aria-label={label}
        title={label}
        onClick={() => (confirm ? setAsking(true) : void act())}
      >
        {children}
      </Button>
      {!confirm && <Notice tone="error">{error}</Notice>}
      {confirm && asking && (
        <FormDialog
          {...confirm}
          tone={look.tone === "danger" ? "danger" : "primary"}
          {...{ busy, error }}
          onSubmit={act}
          onClose={() => setAsking(false)}
        >
          <p className="wrap-anywhere">{confirm.text}</p>
          {confirm.typeName && (
            <TextField
              label={`Type “${confirm.typeName}” to confirm`}
              autoComplete="off"
              required
              value={name}
              onChange={(event) => setName(event.target.value)}
            />
          )}
        </FormDialog>
      )}
    </>
  );
}
