"use client";

import type { ReactNode } from "react";
import { onSubmitted } from "@/components/teach/forms/on-submitted";
import { Button } from "@/components/ui/button";
import { TextArea, TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { LONGEST_NOTE } from "@/lib/reports/aims";

export function NoteForm({ studentId, today }: { studentId: string; today: string }): ReactNode {
  const { submit, busy, error } = useSubmit();

  async function add(values: FormData, form: HTMLFormElement): Promise<void> {
    const body = { text: String(values.get("text")), day: String(values.get("day")) };
    if (await submit("POST /api/students/[studentId]/notes", { studentId, body })) form.reset();
  }

  return (
    <form method="post" onSubmit={onSubmitted(add)} className="mb-2 flex flex-col gap-2">
      <TextArea
        label="New note"
        name="text"
        required
        rows={3}
        help={`What you changed or saw, in up to ${LONGEST_NOTE} characters.`}
      />
      <div className="flex items-end gap-2">
        <TextField
          label="Date"
          name="day"
          type="date"
          required
          max={today}
          defaultValue={today}
          className="flex-1"
        />
        <Button type="submit" tone="primary" aria-disabled={busy}>
          Add the note
        </Button>
      </div>
      <Notice tone="error">{error}</Notice>
    </form>
  );
}
