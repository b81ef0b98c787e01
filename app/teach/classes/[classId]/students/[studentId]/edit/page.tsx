import type { Metadata } from "next";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { ActionButton } from "@/components/teach/forms/action-button";
import { ActionRow } from "@/components/teach/forms/action-row";
import { DeleteForGoodButton } from "@/components/teach/forms/delete-for-good-button";
import { EnrollAlso } from "@/components/teach/students/enroll-also";
import { StudentForm } from "@/components/teach/students/student-form";
import { ToClassButton } from "@/components/teach/forms/to-class-button";
import { buttonClass } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { addressOf } from "@/lib/client/routes";
import { requireStudentOf } from "@/lib/server/classes/access";
import { writableClasses } from "@/lib/server/classes/list-classes";
import { orNotFound } from "@/lib/server/requests/page";
import { locales } from "@/lib/server/platform/messages";
import { listStudents } from "@/lib/server/students/list-students";
import { fullName } from "@/lib/server/students/names";
import { classForPage } from "@/lib/server/requests/class-for-page";

export const metadata: Metadata = { title: "Edit student" };

interface Props {
  params: Promise<{ classId: string; studentId: string }>;
}

export default async function EditStudentPage({ params }: Props): Promise<ReactNode> {
  const { classId, studentId } = await params;
  const { actor, base } = await classForPage(classId);
  const anywhere = await orNotFound(requireStudentOf(actor, studentId, "write"));
  if (![anywhere.class, ...anywhere.otherClasses].some(({ id }) => id === classId))
    redirect(`/teach/classes/${anywhere.class.id}/students`);
  const student = await orNotFound(requireStudentOf(actor, studentId, "write", classId));
  const alsoIn = student.otherClasses.map(({ name }) => name).join(", ");
  const { id, givenName, familyName, nickname, externalId, locale, diceStyle } = student;
  const otherClasses = (await writableClasses(actor)).filter((other) => other.id !== classId);
  const name = (await listStudents(actor, classId)).find((each) => each.id === id)?.name ?? fullName(student);
  const list = `${base}/students`;

  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card title={name} className="wrap-anywhere">
        <StudentForm
          saved={{
            id,
            givenName,
            familyName,
            nickname,
            externalId,
            locale,
            diceStyle,
          }}
          locales={locales()}
          listAddress={list}
        />
        {!student.leftAt && (
          <p className="mt-4 text-sm text-muted">
            Reading aloud, calm mode and the like are under{" "}
            <Link href={`${list}/${id}#supports`} prefetch={false} className="link">
              Supports
            </Link>
            .
          </p>
        )}
      </Card>
      <Card title="Classes, and data requests">
        <ActionRow
          title="In another class too"
          about={
            alsoIn
              ? `Also in ${alsoIn}.`
              : "Such as a support group. They keep one sign-in, one path and one garden."
          }
        >
          <EnrollAlso
            studentId={id}
            name={name}
            classes={otherClasses.filter((other) => !student.otherClasses.some((own) => own.id === other.id))}
          />
        </ActionRow>
        <ActionRow
          title="Move to another class"
          about={
            otherClasses.length > 0
              ? "Their history and pictures go with them. This class keeps its figures."
              : "Ask the other class’s owner to add you as a co-teacher first."
          }
        >
          {otherClasses.length > 0 && (
            <ToClassButton
              item={{ studentId: id, fromClassId: classId }}
              title={`Move ${name}`}
              about="They are signed out, and sign in with the new class’s code."
              classes={otherClasses}
            />
          )}
        </ActionRow>
        {student.leftAt ? (
          <ActionRow title="Removed from the class" about="They cannot sign in. Their work is kept.">
            <ActionButton
              route="POST /api/students/[studentId]/remove"
              request={{ studentId: id, body: { removed: false, classId } }}
              leadsTo={list}
            >
              Bring back
            </ActionButton>
          </ActionRow>
        ) : (
          <ActionRow
            title="Remove from the class"
            about={`${alsoIn ? "They stay in their other classes." : "Signs them out."} Their work is kept, and you can bring them back.`}
          >
            <ActionButton
              route="POST /api/students/[studentId]/remove"
              request={{ studentId: id, body: { removed: true, classId } }}
              leadsTo={list}
            >
              Remove
            </ActionButton>
          </ActionRow>
        )}
        <ActionRow
          title="Everything held on this child"
          about="One JSON file, with nothing about other children."
        >
          <a
            href={addressOf("/api/students/[studentId]/data", { studentId: id })}
            download
            className={buttonClass()}
          >
            Download
          </a>
        </ActionRow>
        <ActionRow title="Delete for good" about="Erases the child and all their work.">
          <DeleteForGoodButton
            target={{ studentId: id }}
            name={fullName(student)}
            leadsTo={list}
            title={`Delete ${name} for good?`}
            text="Their name, answers and own games are erased. Games they played with others keep a seat without a name. This cannot be undone."
          />
        </ActionRow>
      </Card>
    </div>
  );
}
