"use client";

import { useEffect, useState, type ReactNode } from "react";
import { FieldsForm } from "@/components/teach/forms/fields-form";
import { NewPasswordField } from "@/components/teach/forms/new-password-field";
import { TeacherFrame } from "./teacher-frame";
import { Button, LinkButton } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { send, type Reply } from "@/lib/client/post";
import { leaveFor, signInHere } from "@/lib/client/sign-in";
import { useFragment } from "@/lib/client/use-fragment";
import type { LinkView } from "@/lib/server/accounts/redeem-link";
import { SchoolButton } from "./school-button";

const WORDS = {
  setup: {
    title: "Welcome to Pipsum",
    about: "This first account is the administrator, who invites other teachers.",
  },
  invitation: { title: "Welcome to Pipsum", about: "You have been invited to make a teacher's account." },
  reset: { title: "Choose a new password", about: "This also signs you out on every other device." },
};

/** For all three kinds of link. Opening one only looks; sending the form uses it up. */
export function LinkForm({ school }: { school: string | null }): ReactNode {
  const token = useFragment();
  const [link, setLink] = useState<Reply<LinkView> | null>(null);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  useEffect(() => {
    if (token !== null) void send("POST /api/links/view", { body: { token } }).then(setLink);
  }, [token]);

  async function redeem({ name, email, password = "" }: Record<string, string>): Promise<void> {
    setBusy(true);
    setError(null);
    const reply = await send("POST /api/links/redeem", {
      body: { name, email, password, token: token ?? "" },
    });
    setBusy(reply.ok);
    if (!reply.ok) return setError(reply.error);
    const signedIn = await signInHere("password", { email: reply.data.email, password });
    if (!signedIn.ok) leaveFor("/sign-in");
  }

  if (!link) return <TeacherFrame title="One moment…" />;
  if (!link.ok) {
    return (
      <TeacherFrame title="This link does not work" about={link.error}>
        <p>
          Ask your Pipsum administrator for a new one. If there is none yet, restart Pipsum: it prints a new
          link.
        </p>
        <LinkButton href="/sign-in">Go to sign-in</LinkButton>
      </TeacherFrame>
    );
  }
  const { kind, email } = link.data;
  return (
    <TeacherFrame {...WORDS[kind]}>
      {school && kind === "invitation" && <SchoolButton name={school} next="/teach" />}
      <FieldsForm key={email} onFields={redeem}>
        {kind !== "reset" && <TextField label="Your name" name="name" autoComplete="name" required />}
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={email ?? ""}
          readOnly={email !== null}
          required
        />
        <NewPasswordField label={kind === "reset" ? "New password" : "Password"} />
        <Notice tone="error">{error}</Notice>
        <Button type="submit" tone="primary" disabled={busy}>
          {kind === "reset" ? "Save and sign in" : "Create account"}
        </Button>
      </FieldsForm>
    </TeacherFrame>
  );
}
