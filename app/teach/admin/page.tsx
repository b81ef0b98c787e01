import { Download } from "lucide-react";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Dates } from "@/components/teach/calendar/dates";
import { buttonClass, LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { DAYS_AFTER_LAST_TERM } from "@/lib/calendar/school-dates";
import { datesOf } from "@/lib/server/calendar/calendar-of";
import { today } from "@/lib/server/classes/days";
import { usualTimeZone } from "@/lib/server/school/usual-time-zone";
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
  const [dates, now] = [await datesOf(null), today(await usualTimeZone())];
  const terms = dates.filter(({ isTerm }) => isTerm);
  const address = classroomAddress();
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-4">
      <h1 className="text-2xl font-semibold">Admin</h1>
      <Card title="The school" about="Bring in its classes and children, and carry them from year to year.">
        <div className="flex flex-wrap gap-2">
          <LinkButton tone="primary" href="/teach/admin/import">
            Import a school
          </LinkButton>
          <LinkButton href="/teach/admin/new-year">Start a new year without a file</LinkButton>
          <LinkButton href="/teach/admin/record">Who exported, merged or deleted</LinkButton>
        </div>
      </Card>
      <Card
        title="Calendar"
        about="For every class. Days off, and days between terms, do not count as missed."
      >
        <Notice tone="warning" className="mb-2">
          {terms.length > 0 &&
            terms.every(({ to }) => to < now) &&
            `The last term has ended, so daily work is not asked for. Enter the next within ${DAYS_AFTER_LAST_TERM} days of its end.`}
        </Notice>
        <Dates classId={null} dates={dates} today={now} canWrite />
      </Card>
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
