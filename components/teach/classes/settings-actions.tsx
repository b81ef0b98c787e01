"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Check, Select, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { FormDialog } from "@/components/teach/forms/form-dialog";
import { onSubmitted } from "@/components/teach/forms/on-submitted";
import { Options } from "@/components/teach/forms/options";
import { ROLE_WORDS } from "@/components/teach/words";

export function AddColleague({ classId }: { classId: string }): ReactNode {
  const { submit, busy, error } = useSubmit();

  async function add(values: FormData, form: HTMLFormElement): Promise<void> {
    const body = { email: String(values.get("email")), role: values.get("role") as keyof typeof ROLE_WORDS };
    if (await submit("POST /api/classes/[classId]/teachers", { classId, body })) form.reset();
  }

  return (
    <form method="post" onSubmit={onSubmitted(add)} className="flex flex-col gap-2 border-t border-line pt-3">
      <div className="flex flex-wrap items-end gap-2">
        <TextField
          label="Colleague’s email"
          name="email"
          type="email"
          required
          autoComplete="off"
          className="flex-1 basis-48"
        />
        <Select label="Role" name="role">
          <Options words={ROLE_WORDS} />
        </Select>
        <Button type="submit" aria-disabled={busy}>
          Add
        </Button>
      </div>
      <p className="text-sm text-muted">They need an account here. Add someone again to change their role.</p>
      <Notice tone="error">{error}</Notice>
    </form>
  );
}

export function CopyClass({ classId, name }: { classId: string; name: string }): ReactNode {
  const router = useRouter();
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);

  async function copy(form: FormData): Promise<void> {
    const body = { name: String(form.get("name")), withStudents: form.has("withStudents") };
    const made = await submit("POST /api/classes/[classId]/copy", { classId, body });
    if (!made) return;
    setOpen(false);
    router.push(`/teach/classes/${made.id}/assignments`);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>Copy…</Button>
      {open && (
        <FormDialog
          title="Copy this class"
          button="Make the copy"
          {...{ busy, error }}
          onSubmit={copy}
          onClose={() => setOpen(false)}
        >
          <TextField
            label="Name of the copy"
            name="name"
            required
            maxLength={80}
            defaultValue={`${name} (copy)`}
          />
          <Check
            name="withStudents"
            label="Copy the students’ names too"
            help="They start afresh, with new cards. To keep a child’s history, move the child instead."
          />
        </FormDialog>
      )}
    </>
  );
}
