import { Download } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { addressOf } from "@/lib/client/routes";
import { classroomAddress } from "@/lib/server/accounts/classroom-address";
import { listStaff } from "@/lib/server/accounts/manage-teachers";
import { orNotFound, teacherForPage } from "@/lib/server/requests/page";
import { Invitations } from "@/components/teach/admin/invitations";
import { TeacherList } from "@/components/teach/admin/teacher-list";

export const metadata: Metadata = { title: "Admin" };

export default async function AdminPage(): Promise<ReactNode> {
  const actor = await teacherForPage();
  const { teachers, invitations } = await orNotFound(listStaff(actor));
  const address = classroomAddress();
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-4">
      <h1 className="text-2xl font-semibold">Admin</h1>
      <Card title="Invite a teacher" about="Pipsum sends no mail: you get a link to pass on.">
        <Invitations invitations={invitations} address={address} />
      </Card>
      <Card title="Teachers">
        <TeacherList teachers={teachers} ownId={actor.id} address={address} />
      </Card>
      <Card
        title="Backup"
        about="One file with every class, student and account. Keep it as you would any student record."
      >
        <a href={addressOf("/api/admin/backup", {})} download className={buttonClass()}>
          <Download aria-hidden className="size-5" /> Download a backup
        </a>
      </Card>
    </div>
  );
}
