"use client";

import type { ReactNode } from "react";

interface Props {
  onFields: (fields: Record<string, string>, form: HTMLFormElement) => unknown;
  className?: string;
  children: ReactNode;
}

/** Keeps what was typed after a refusal. `method="dialog"` stops a submit before scripts load from putting a password in the URL. */
export function FieldsForm({ onFields, className = "flex flex-col gap-4", children }: Props): ReactNode {
  return (
    <form
      method="dialog"
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        onFields(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
      }}
    >
      {children}
    </form>
  );
}
