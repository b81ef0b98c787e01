"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button, type ButtonLook } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { BodyOf, RequestTo, Route } from "@/lib/client/routes";
import { useSubmit } from "@/lib/client/use-submit";
import { FormDialog } from "./form-dialog";

interface Props<R extends Route, Sent> extends ButtonLook {
  route: R;
  request: RequestTo<R, Sent>;
  /** The words of a dialog that asks first. */
  confirm?: { title: string; text: string; button: string };
  /** Where to go afterwards. */
  leadsTo?: string;
  /** For screen readers, when the same words are on many buttons. */
  label?: string;
  children: ReactNode;
}

/** A button that calls one route. */
export function ActionButton<R extends Route, Sent extends BodyOf<R>>({
  route,
  request,
  confirm,
  leadsTo,
  label,
  children,
  ...look
}: Props<R, Sent>): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [asking, setAsking] = useState(false);

  async function act(): Promise<void> {
    if (!(await submit(route, request))) return;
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
        </FormDialog>
      )}
    </>
  );
}
