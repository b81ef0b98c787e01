"use client";

import { useState, type ReactNode } from "react";
import { FieldsForm } from "@/components/teach/forms/fields-form";
import { NewPasswordField } from "@/components/teach/forms/new-password-field";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";

export function NameForm({ name }: { name: string }): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [saved, setSaved] = useState(false);
  return (
    <FieldsForm
      onFields={async ({ name = "" }) =>
        setSaved((await submit("PATCH /api/account", { body: { name } })) !== null)
      }
    >
      <TextField label="Your name" name="name" defaultValue={name} autoComplete="name" required />
      <Notice tone="error">{error}</Notice>
      <Notice tone="good">{saved && !busy && "Your name is saved."}</Notice>
      <Button type="submit" disabled={busy} className="self-start">
        Save name
      </Button>
    </FieldsForm>
  );
}

export function PasswordChangeForm(): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [changes, setChanges] = useState(0);

  async function change({ current = "", password = "" }: Record<string, string>): Promise<void> {
    if (await submit("POST /api/account/password", { body: { current, password } })) setChanges(changes + 1);
  }

  return (
    <FieldsForm key={changes} onFields={change}>
      <TextField
        label="Current password"
        name="current"
        type="password"
        autoComplete="current-password"
        required
      />
      <NewPasswordField label="New password" />
      <Notice tone="error">{error}</Notice>
      <Notice tone="good">
        {changes > 0 && !busy && !error && "Your password is changed, and your other devices are signed out."}
      </Notice>
      <Button type="submit" disabled={busy} className="self-start">
        Change password
      </Button>
    </FieldsForm>
  );
}
