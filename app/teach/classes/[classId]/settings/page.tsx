import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { ActionRow } from "@/components/teach/forms/action-row";
import { DeleteForGoodButton } from "@/components/teach/forms/delete-for-good-button";
import { ClassForm } from "@/components/teach/classes/class-form";
import { AddColleague, CopyClass } from "@/components/teach/classes/settings-actions";
import { counted, GRADE_WORDS, languageName, ROLE_WORDS } from "@/components/teach/words";
import { Card } from "@/components/ui/card";
import { Badge } from "@/components/ui/notice";
import type { AuthorizedClass } from "@/lib/server/classes/access";
import { Dates } from "@/components/teach/calendar/dates";
import { CopyLink } from "@/components/teach/forms/copy-link";
import { workLink } from "@/lib/server/accounts/classroom-address";
import { datesOf } from "@/lib/server/calendar/calendar-of";
import { today } from "@/lib/server/classes/days";
import { listClassTeachers } from "@/lib/server/classes/class-teachers";
import { archiveDays } from "@/lib/server/classes/expiry";
import { locales } from "@/lib/server/platform/messages";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Settings" };

function OwnerRows({ id, name, archivedAt }: Pick<AuthorizedClass, "id" | "name" | "archivedAt">): ReactNode {
  const archiving = `Students can no longer sign in. You keep the reports for ${counted(archiveDays(), "day")}; then the class is deleted for good.`;
  return (
    <>
      {archivedAt ? (
        <ActionRow
          title="Archived"
          about="Bringing it back lets its students sign in, and calls off the deletion."
        >
          <ActionButton
            tone="primary"
            route="POST /api/classes/[classId]/archive"
            request={{ classId: id, body: { archived: false } }}
          >
            Bring back
          </ActionButton>
        </ActionRow>
      ) : (
        <ActionRow title="Archive" about={archiving}>
          <ActionButton
            route="POST /api/classes/[classId]/archive"
            request={{ classId: id, body: { archived: true } }}
            confirm={{ title: "Archive this class?", text: archiving, button: "Archive" }}
          >
            Archive…
          </ActionButton>
        </ActionRow>
      )}
      <ActionRow title="Delete for good" about="Erases the class, its students and all their work.">
        <DeleteForGoodButton
          target={{ classId: id }}
          name={name}
          leadsTo="/teach"
          title="Delete this class for good?"
          text="Its students, assignments and answers are erased. Children who moved to another class keep their history. This cannot be undone."
        />
      </ActionRow>
    </>
  );
}

export default async function SettingsPage({ params }: ClassParams): Promise<ReactNode> {
  const { actor, current, canWrite } = await classForPage((await params).classId);
  const { id, name, timeZone, locale, schoolDays, grade, archivedAt } = current;
  const teachers = await listClassTeachers(actor, id);
  const isOwner = current.role === "owner";
  const onlyOwner = isOwner && teachers.filter(({ role }) => role === "owner").length === 1;

  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card title="About the class">
        {canWrite ? (
          <ClassForm
            saved={{ id, name, timeZone, locale, schoolDays, grade, sounds: current.sounds }}
            locales={locales()}
            timeZones={Intl.supportedValuesOf("timeZone")}
          />
        ) : (
          <p>
            {grade !== null && `${GRADE_WORDS[grade]}. `}Children see Pipsum in {languageName(locale)}. Days
            follow the time zone {timeZone.replaceAll("_", " ")}.
          </p>
        )}
      </Card>
      <Card title="Teachers" about="A co-teacher runs the class with you. A coach can only read.">
        <ul>
          {teachers.map((teacher) => {
            const isMe = teacher.id === actor.id;
            const verb = isMe ? "Leave" : "Remove";
            return (
              <li key={teacher.id} className="flex flex-wrap items-center gap-2 border-t border-line py-2">
                <span className="min-w-0 flex-1 basis-36 wrap-anywhere">
                  {teacher.name}
                  <span className="block text-sm text-muted">{teacher.email}</span>
                </span>
                <Badge>{ROLE_WORDS[teacher.role]}</Badge>
                {(isMe ? !onlyOwner : isOwner) && (
                  <ActionButton
                    tone="quiet"
                    size="small"
                    route="DELETE /api/classes/[classId]/teachers/[teacherId]"
                    request={{ classId: id, teacherId: teacher.id }}
                    label={isMe ? "Leave this class" : `Remove ${teacher.name}`}
                    leadsTo={isMe ? "/teach" : undefined}
                    confirm={{
                      title: isMe ? "Leave this class?" : `Remove ${teacher.name}?`,
                      text: `${isMe ? "You" : "They"} will no longer see the class. An owner can undo this.`,
                      button: verb,
                    }}
                  >
                    {verb}
                  </ActionButton>
                )}
              </li>
            );
          })}
        </ul>
        {isOwner && <AddColleague classId={id} />}
      </Card>
      <Card
        title="Days off"
        about="Daily work is not asked for on them, and they do not count as missed. You can add one afterwards."
      >
        <Dates classId={id} dates={await datesOf(id)} today={today(timeZone)} canWrite={canWrite} />
      </Card>
      <Card
        title="The class’s link"
        about="It leads a child through sign-in to their work. Each assignment has a link too."
      >
        <CopyLink label="Link for Google Classroom, Canvas or Seesaw" url={workLink(current.code)} />
      </Card>
      {canWrite && (
        <Card title="More" className="lg:col-span-2">
          <ActionRow
            title="Copy the class"
            about="Its settings and whole-class assignments, for another group or a new year."
          >
            <CopyClass classId={id} name={name} />
          </ActionRow>
          <ActionRow title="New class code" about="If someone outside the class has the code.">
            <ActionButton
              route="POST /api/classes/[classId]/code"
              request={{ classId: id }}
              confirm={{
                title: "Change the class code?",
                text: "The old code, and the links that you have posted, stop working. The QR codes on printed cards still work, but the cards show the old class code.",
                button: "Change the code",
              }}
            >
              Change…
            </ActionButton>
          </ActionRow>
          {isOwner && <OwnerRows {...{ id, name, archivedAt }} />}
        </Card>
      )}
    </div>
  );
}
