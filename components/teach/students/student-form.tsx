"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import { changedFields } from "@/components/teach/classes/changed-fields";
import { onSubmitted } from "@/components/teach/forms/on-submitted";
import { SettingsFields, settingsFrom, type Settings } from "./student-settings";

interface Props {
  saved: Settings & {
    id: string;
    givenName: string;
    familyName: string;
    nickname: string | null;
    externalId: string | null;
  };
  locales: string[];
  listAddress: string;
}

export function StudentForm({ saved: first, locales, listAddress }: Props): ReactNode {
  // Kept in state, so that edits are compared with what the form first showed, even after the page's data is refreshed.
  const [saved] = useState(first);
  const router = useRouter();
  const { submit, busy, error } = useSubmit();

  async function save(form: FormData): Promise<void> {
    const body = changedFields(saved, {
      givenName: String(form.get("givenName")),
      familyName: String(form.get("familyName")),
      nickname: String(form.get("nickname")),
      externalId: String(form.get("externalId")),
      ...settingsFrom(form),
    });
    if (await submit("PATCH /api/students/[studentId]", { studentId: saved.id, body }))
      router.push(listAddress);
  }

  return (
    <form method="post" autoComplete="off" onSubmit={onSubmitted(save)} className="flex flex-col gap-4">
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="First name"
          name="givenName"
          required
          maxLength={100}
          defaultValue={saved.givenName}
        />
        <TextField label="Last name" name="familyName" maxLength={100} defaultValue={saved.familyName} />
        <TextField
          label="Nickname"
          name="nickname"
          maxLength={40}
          defaultValue={saved.nickname ?? ""}
          help="Children see it in place of the name."
        />
        <TextField
          label="School’s id"
          name="externalId"
          maxLength={100}
          defaultValue={saved.externalId ?? ""}
          help="Only needed for a gradebook."
        />
      </div>
      <SettingsFields saved={saved} locales={locales} />
      <Notice tone="error">{error}</Notice>
      <div className="flex gap-2">
        <Button type="submit" tone="primary" aria-disabled={busy}>
          Save
        </Button>
        <LinkButton href={listAddress}>Cancel</LinkButton>
      </div>
    </form>
  );
}
