"use client";

import { useState, type ReactNode } from "react";
import { FieldsForm } from "@/components/teach/forms/fields-form";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { signInHere } from "@/lib/client/sign-in";

export function PasswordForm({ next }: { next: string }): ReactNode {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  async function signIn({ email = "", password = "" }: Record<string, string>): Promise<void> {
    setBusy(true);
    setError(null);
    const reply = await signInHere("password", { email, password }, next);
    setBusy(reply.ok);
    if (!reply.ok) setError(reply.error);
  }

  return (
    <FieldsForm onFields={signIn}>
      <TextField label="Email" name="email" type="email" autoComplete="username" required />
      <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
      <Notice tone="error">{error}</Notice>
      <Button type="submit" tone="primary" disabled={busy}>
        Sign in
      </Button>
    </FieldsForm>
  );
}
