"use client";

import { Plus, SlidersHorizontal } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { useSubmit } from "@/lib/client/use-submit";
import { FormDialog } from "@/components/teach/forms/form-dialog";
import { SettingsFields, settingsFrom } from "./student-settings";

export function AddStudent({ classId }: { classId: string }): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);

  async function add(form: FormData): Promise<void> {
    const students = [
      { givenName: String(form.get("givenName")), familyName: String(form.get("familyName")) },
    ];
    if (await submit("POST /api/classes/[classId]/students", { classId, body: { students } })) setOpen(false);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <Plus aria-hidden className="size-5" />
        Add a student
      </Button>
      {open && (
        <FormDialog
          title="Add a student"
          button="Add"
          {...{ busy, error }}
          onSubmit={add}
          onClose={() => setOpen(false)}
        >
          <div className="grid gap-4 sm:grid-cols-2">
            <TextField label="First name" name="givenName" required maxLength={100} autoComplete="off" />
            <TextField
              label="Last name"
              name="familyName"
              maxLength={100}
              autoComplete="off"
              help="Optional."
            />
          </div>
        </FormDialog>
      )}
    </>
  );
}

export function SetForEveryone({ classId, locales }: { classId: string; locales: string[] }): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [open, setOpen] = useState(false);

  async function save(form: FormData): Promise<void> {
    const body = settingsFrom(form);
    if (await submit("PATCH /api/classes/[classId]/students", { classId, body })) setOpen(false);
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <SlidersHorizontal aria-hidden className="size-5" />
        Set for everyone
      </Button>
      {open && (
        <FormDialog
          title="Set for everyone"
          button="Save for everyone"
          {...{ busy, error }}
          onSubmit={save}
          onClose={() => setOpen(false)}
        >
          <SettingsFields locales={locales} />
          <p className="text-sm text-muted">
            For children who do not read yet, set “Read aloud” to “Always”.
          </p>
        </FormDialog>
      )}
    </>
  );
}
