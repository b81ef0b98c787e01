import type { ReactNode } from "react";
import { ClassChrome } from "@/components/teach/classes/class-chrome";
import { FirstSteps } from "@/components/teach/classes/first-steps";
import { PauseButton } from "@/components/teach/classes/pause-button";
import { ReprintNotice } from "@/components/teach/cards/reprint-notice";
import { Badge, Notice } from "@/components/ui/notice";
import { classroomAddress } from "@/lib/server/accounts/classroom-address";
import { expiryInWords, isArchived } from "@/lib/server/classes/expiry";
import { nextStepOf } from "@/lib/server/classes/first-steps";
import { classForPage, type ClassParams } from "@/lib/server/requests/class-for-page";

export default async function ClassLayout({
  params,
  children,
}: ClassParams & { children: ReactNode }): Promise<ReactNode> {
  const { current, canWrite, base } = await classForPage((await params).classId);
  const nextStep = canWrite && (await nextStepOf(current.id));
  const heading = (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
      <h1 className="min-w-0 text-2xl font-semibold wrap-anywhere">{current.name}</h1>
      {!canWrite && <Badge tone="info">Coach: read only</Badge>}
      <p className="text-sm text-muted sm:ml-auto">
        Class code{" "}
        <strong className="ml-1 rounded-lg bg-brand-soft px-2.5 py-1 text-lg font-semibold tracking-widest text-brand">
          {current.code}
        </strong>
      </p>
    </div>
  );
  return (
    <>
      <ClassChrome classId={current.id} canWrite={canWrite} heading={heading}>
        {nextStep && <FirstSteps next={nextStep} base={base} />}
        {canWrite && !current.archivedAt && (
          <ReprintNotice
            classId={current.id}
            printedFor={current.cardsAddress}
            address={classroomAddress()}
          />
        )}
        {current.pausedAt && (
          <Notice tone="warning" className="mt-1 flex flex-wrap items-center justify-between gap-3">
            Play is paused for the whole class.
            {canWrite && <PauseButton classId={current.id} paused />}
          </Notice>
        )}
        {isArchived(current) && (
          <Notice tone="warning" className="mt-1">
            This class is archived, so its students cannot sign in. It will be deleted for good, with all
            their work, on {expiryInWords(current)}. It can be brought back under Set up, in Settings.
          </Notice>
        )}
      </ClassChrome>
      {children}
    </>
  );
}
