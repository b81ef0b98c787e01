"use client";

import { Eye, X } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { QrCode } from "@/components/ui/qr-code";
import { useLive } from "@/lib/client/use-live";
import { classAddress } from "@/lib/reports/addresses";
import type { ProjectorView } from "@/lib/server/board/view-projector";
import { ClassGoal } from "./class-goal";

function Together({ rightToday, daysFinished }: ProjectorView): ReactNode {
  const t = useTranslations("projector");
  const format = useFormatter();
  return (
    <div className="flex flex-col gap-[0.5vmin] rounded-[3vmin] bg-brand-soft px-[3vmin] py-[2vmin]">
      <p className="text-[max(4vmin,1rem)] font-medium">
        <strong className="text-[max(7vmin,2rem)] leading-none font-semibold text-brand tabular-nums">
          {format.number(rightToday)}
        </strong>{" "}
        {t("right", { count: rightToday })}
      </p>
      <ClassGoal days={daysFinished} />
    </div>
  );
}

function HowToJoin({ address, code, link }: ProjectorView): ReactNode {
  const t = useTranslations("projector");
  const label = "text-[max(4vmin,1rem)] text-muted";
  return (
    <div className="flex flex-1 items-center justify-evenly gap-[4vmin] portrait:flex-col portrait:text-center">
      <dl className="min-w-0">
        <dt className={label}>{t("goTo")}</dt>
        {/* Browsers add http:// by themselves. */}
        <dd className="text-[min(9vmin,max(4.5vw,6vmin))] leading-tight font-semibold wrap-anywhere">
          {address.replace(/^http:\/\//, "")}
        </dd>
        <dt className={`mt-[3vmin] ${label}`}>{t("code")}</dt>
        <dd className="text-[min(21vmin,max(10vw,16vmin))] leading-none font-semibold tracking-wider text-brand">
          {code}
        </dd>
      </dl>
      <QrCode text={link} label={t("scan")} className="size-[48vmin] shrink-0 rounded-[2vmin] shadow-card" />
    </div>
  );
}

export function Projector({
  classId,
  name,
  first,
}: {
  classId: string;
  name: string;
  first: ProjectorView;
}): ReactNode {
  const t = useTranslations("projector");
  const [view, setView] = useState(first);
  const connection = useLive("/api/classes/[classId]/projector", { classId }, setView);
  const screen = useRef<HTMLDialogElement>(null);

  // Reopened as a modal, so that the Tab key cannot reach the teacher's navigation behind it.
  useEffect(() => {
    screen.current?.close();
    screen.current?.showModal();
  }, []);

  return (
    <dialog
      ref={screen}
      open
      aria-label={name}
      onCancel={(event) => event.preventDefault()}
      className="fixed inset-0 z-50 flex size-full max-h-none max-w-none flex-col gap-[2vmin] overflow-auto bg-paper p-[3vmin] text-ink"
    >
      <div className="flex items-center gap-[3vmin] text-[max(4vmin,1rem)]">
        <Logo className="" />
        <h1 className="mr-auto min-w-0 truncate font-medium">{name}</h1>
        <p role="status" className="text-base text-alert">
          {connection !== "connected" && t("offline")}
        </p>
        {/* Does not lead to the live board, which would show the whole room who needs help. */}
        <LinkButton tone="quiet" href={classAddress(classId, "assignments")} className="text-base">
          <X aria-hidden className="size-5" />
          {t("close")}
        </LinkButton>
      </div>
      {view.paused ? (
        <p className="flex flex-1 flex-col items-center justify-center text-center text-[12vmin] leading-tight font-semibold text-brand">
          <Eye aria-hidden className="size-[30vmin]" />
          {t("paused")}
        </p>
      ) : (
        <HowToJoin {...view} />
      )}
      <Together {...view} />
    </dialog>
  );
}
