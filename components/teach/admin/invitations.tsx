"use client";

import { useState, type ReactNode } from "react";
import { FieldsForm } from "@/components/teach/forms/fields-form";
import { Button } from "@/components/ui/button";
import { TextField } from "@/components/ui/field";
import { Badge, Notice } from "@/components/ui/notice";
import { useSubmit } from "@/lib/client/use-submit";
import type { Staff } from "@/lib/server/accounts/manage-teachers";
import { LinkDialog, type IssuedLink } from "./link-dialog";

export function Invitations({
  invitations,
  address,
}: Pick<Staff, "invitations"> & { address: string }): ReactNode {
  const { submit, busy, error } = useSubmit();
  const [link, setLink] = useState<IssuedLink | null>(null);

  async function invite(email: string, form?: HTMLFormElement): Promise<void> {
    const reply = await submit("POST /api/admin/invitations", { body: { email } });
    if (!reply) return;
    form?.reset();
    setLink({ title: "Invitation", email, url: address + reply.path, lasts: "7 days" });
  }

  return (
    <div className="flex flex-col gap-3">
      <FieldsForm
        className="flex flex-wrap items-end gap-2"
        onFields={({ email = "" }, form) => invite(email, form)}
      >
        <TextField
          label="Their email"
          name="email"
          type="email"
          autoComplete="off"
          required
          className="grow"
        />
        <Button type="submit" tone="primary" disabled={busy}>
          Make invitation link
        </Button>
      </FieldsForm>
      <Notice tone="error">{error}</Notice>
      {invitations.length > 0 && (
        <ul aria-label="Open invitations">
          {invitations.map(({ id, email }) => (
            <li key={id} className="flex flex-wrap items-center gap-2 border-t border-line py-2">
              <span className="min-w-0 wrap-anywhere">{email}</span>
              <Badge className="mr-auto">Invited</Badge>
              <Button size="small" tone="quiet" onClick={() => void invite(email)}>
                New link
              </Button>
              <Button
                size="small"
                tone="quiet"
                onClick={() =>
                  void submit("DELETE /api/admin/invitations/[invitationId]", { invitationId: id })
                }
              >
                Withdraw
              </Button>
            </li>
          ))}
        </ul>
      )}
      {link && <LinkDialog link={link} onClose={() => setLink(null)} />}
    </div>
  );
}
