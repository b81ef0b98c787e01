import clsx from "clsx";
import { Plus } from "lucide-react";
import type { Metadata } from "next";
import Link from "next/link";
import type { ReactNode } from "react";
import { ClassForm } from "@/components/teach/classes/class-form";
import { FirstSteps } from "@/components/teach/classes/first-steps";
import { ConnectionHelp } from "@/components/teach/classes/connection-help";
import { counted } from "@/components/teach/words";
import { LinkButton } from "@/components/ui/button";
import { Card, cardClass } from "@/components/ui/card";
import { Badge, Notice } from "@/components/ui/notice";
import { classroomAddress } from "@/lib/server/accounts/classroom-address";
import { expiryInWords, isArchived, isWarningDue } from "@/lib/server/classes/expiry";
import { listClasses, type ListedClass } from "@/lib/server/classes/list-classes";
import { teacherForPage } from "@/lib/server/requests/page";
import { CONNECTION_ADVICE } from "@/lib/server/platform/http/connection-advice";
import { locales } from "@/lib/server/platform/messages";

export const metadata: Metadata = { title: "Classes" };

function ClassCards({ classes }: { classes: ListedClass[] }): ReactNode {
  return (
    <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {classes.map((each) => (
        <li key={each.id} className="min-w-0">
          <Link
            href={`/teach/classes/${each.id}`}
            prefetch={false}
            className={clsx(cardClass, "flex h-full flex-col gap-1 p-5 transition-colors hover:border-brand")}
          >
            <span className="text-xl font-semibold wrap-anywhere">{each.name}</span>
            <span className="text-muted">
              {counted(each.studentCount, "student")} · {counted(each.assignmentCount, "assignment")}
            </span>
            <span className="mt-auto flex flex-wrap items-center gap-2 pt-3">
              {isArchived(each) ? (
                <span className="text-sm text-muted">Kept until {expiryInWords(each)}</span>
              ) : (
                <span className="rounded-lg bg-brand-soft px-2.5 py-1 font-semibold tracking-widest text-brand">
                  <span className="sr-only">Class code </span>
                  {each.code}
                </span>
              )}
              {each.role !== "owner" && (
                <Badge tone="info">{each.role === "coach" ? "Coach" : "Co-teacher"}</Badge>
              )}
              {each.pausedAt && <Badge tone="warning">Paused</Badge>}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Welcome({ isAdmin }: { isAdmin: boolean }): ReactNode {
  return (
    <div className="mx-auto flex max-w-2xl flex-col gap-3">
      <div>
        <h1 className="text-2xl font-semibold">Welcome to Pipsum</h1>
        <p className="text-muted">
          Four short steps, and your class can play.{" "}
          {isAdmin && (
            <Link href="/teach/admin/import" prefetch={false} className="link">
              Or import a whole school.
            </Link>
          )}
        </p>
      </div>
      <FirstSteps next="class" />
      <Card>
        <ClassForm locales={locales()} timeZones={Intl.supportedValuesOf("timeZone")} />
      </Card>
    </div>
  );
}

export default async function ClassesPage(): Promise<ReactNode> {
  const actor = await teacherForPage();
  const classes = await listClasses(actor);
  if (classes.length === 0) return <Welcome isAdmin={actor.isAdmin} />;
  const archived = classes.filter(isArchived);
  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1 className="text-2xl font-semibold">Your classes</h1>
        <LinkButton tone="primary" href="/teach/classes/new">
          <Plus aria-hidden className="size-5" />
          New class
        </LinkButton>
      </div>
      {archived.map(
        (each) =>
          isWarningDue(each) && (
            <Notice key={each.id} tone="warning">
              {each.name} will be deleted for good on {expiryInWords(each)}.{" "}
              <Link href={`/teach/classes/${each.id}/settings`} prefetch={false} className="underline">
                Bring it back to keep it
              </Link>
              , or export its marks before then.
            </Notice>
          ),
      )}
      <ClassCards classes={classes.filter(({ archivedAt }) => !archivedAt)} />
      <div>
        <p>
          Students open <strong className="font-semibold wrap-anywhere">{classroomAddress()}</strong> on their
          devices.
        </p>
        {!process.env.PIPSUM_ADDRESS && <ConnectionHelp advice={CONNECTION_ADVICE} />}
      </div>
      {archived.length > 0 && (
        <>
          <h2 className="mt-2 text-lg font-semibold">Archived</h2>
          <ClassCards classes={archived} />
        </>
      )}
    </div>
  );
}
