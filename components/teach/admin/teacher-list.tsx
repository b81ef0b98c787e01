"use client";

import { useEffect, useState, type ReactNode } from "react";
import { FieldsForm } from "@/components/teach/forms/fields-form";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Select } from "@/components/ui/field";
import { Badge, Notice } from "@/components/ui/notice";
import { swallowSecondTap } from "@/lib/client/swallow-second-tap";
import { useSubmit } from "@/lib/client/use-submit";
import type { Staff } from "@/lib/server/accounts/manage-teachers";
import { LinkDialog, type IssuedLink } from "./link-dialog";

type Teacher = Staff["teachers"][number];

interface Props {
  teachers: Teacher[];
  ownId: string;
}

const classesOf = ({ ownedClasses }: Teacher): string =>
  ownedClasses === 1 ? "1 class" : `${ownedClasses} classes`;

function RemoveDialog({
  teacher,
  teachers,
  ownId,
  onClose,
}: Props & { teacher: Teacher; onClose: () => void }): ReactNode {
  const { submit, busy, error } = useSubmit();
  useEffect(swallowSecondTap, []);

  async function remove({ successorId }: Record<string, string>): Promise<void> {
    const request = { teacherId: teacher.id, body: { successorId } };
    if (await submit("DELETE /api/admin/teachers/[teacherId]", request)) onClose();
  }

  return (
    <Dialog title={`Remove ${teacher.name}?`} onClose={onClose}>
      <FieldsForm onFields={remove}>
        <p>
          They are signed out at once, and can come back only by a new invitation. No student&apos;s work is
          lost.
        </p>
        {teacher.ownedClasses > 0 && (
          <Select label={`Give their ${classesOf(teacher)} to`} name="successorId" defaultValue={ownId}>
            {teachers
              .filter((other) => other.id !== teacher.id)
              .map((other) => (
                <option key={other.id} value={other.id}>
                  {other.name} ({other.email})
                </option>
              ))}
          </Select>
        )}
        <Notice tone="error">{error}</Notice>
        <div className="flex justify-end gap-2">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="danger" disabled={busy}>
            Remove teacher
          </Button>
        </div>
      </FieldsForm>
    </Dialog>
  );
}

export function TeacherList({ teachers, ownId, address }: Props & { address: string }): ReactNode {
  const { submit, error } = useSubmit();
  const [link, setLink] = useState<IssuedLink | null>(null);
  const [leaving, setLeaving] = useState<Teacher | null>(null);

  async function makeResetLink({ id, email }: Teacher): Promise<void> {
    const reply = await submit("POST /api/admin/teachers/[teacherId]/reset-link", { teacherId: id });
    if (reply) setLink({ title: "Password reset", email, url: address + reply.path, lasts: "24 hours" });
  }

  async function inviteAgain({ email }: Teacher): Promise<void> {
    const reply = await submit("POST /api/admin/invitations", { body: { email } });
    if (reply) setLink({ title: "Invitation", email, url: address + reply.path, lasts: "7 days" });
  }

  const toggleSchoolView = ({ id, seesSchool }: Teacher): void =>
    void submit("PATCH /api/admin/teachers/[teacherId]", {
      teacherId: id,
      body: { seesSchool: !seesSchool },
    });

  const toggleAdmin = ({ id, isAdmin }: Teacher): void =>
    void submit("PATCH /api/admin/teachers/[teacherId]", { teacherId: id, body: { isAdmin: !isAdmin } });

  return (
    <>
      <Notice tone="error">{error}</Notice>
      <ul>
        {teachers.map((teacher) => (
          <li key={teacher.id} className="flex flex-wrap items-center gap-2 border-t border-line py-2">
            <div className="mr-auto min-w-0 wrap-anywhere">
              <span className="mr-2 font-medium">{teacher.name}</span>
              {teacher.isAdmin && <Badge tone="info">Administrator</Badge>}
              {teacher.pending && <Badge>Invited</Badge>}
              <p className="text-sm text-muted">
                {teacher.email} · {classesOf(teacher)}
              </p>
            </div>
            <div className="flex flex-wrap gap-2">
              <Button
                size="small"
                onClick={() => void (teacher.pending ? inviteAgain : makeResetLink)(teacher)}
              >
                {teacher.pending ? "New invitation" : "Reset password"}
              </Button>
              {teacher.id !== ownId && (
                <>
                  {!teacher.isAdmin && (
                    <Button size="small" onClick={() => toggleSchoolView(teacher)}>
                      {teacher.seesSchool ? "End school view" : "Give school view"}
                    </Button>
                  )}
                  <Button size="small" onClick={() => toggleAdmin(teacher)}>
                    {teacher.isAdmin ? "End admin role" : "Make admin"}
                  </Button>
                  <Button size="small" tone="danger" onClick={() => setLeaving(teacher)}>
                    Remove
                  </Button>
                </>
              )}
            </div>
          </li>
        ))}
      </ul>
      {link && <LinkDialog link={link} onClose={() => setLink(null)} />}
      {leaving && (
        <RemoveDialog teacher={leaving} teachers={teachers} ownId={ownId} onClose={() => setLeaving(null)} />
      )}
    </>
  );
}
