"use client";

import { Eye, Star, X } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { LinkButton } from "@/components/ui/button";
import { Logo } from "@/components/ui/logo";
import { QrCode } from "@/components/ui/qr-code";
import { useLive } from "@/lib/client/use-live";
import { classAddress } from "@/lib/reports/addresses";
import type { ProjectorView } from "@/lib/server/board/view-projector";

const GOAL_STEP = 100;

function SharedCount({ right }: { right: number }): ReactNode {
  const t = useTranslations("projector");
  const format = useFormatter();
  const goal = right - (right % GOAL_STEP) + GOAL_STEP;
  return (
    <div className="flex flex-col gap-[1.5vmin] rounded-[3vmin] bg-brand-soft p-[3vmin]">
      <div className="flex flex-wrap items-baseline gap-x-[2vmin]">
        <p className="mr-auto text-[max(4.5vmin,1rem)] font-medium">
          <strong className="text-[max(11vmin,2.5rem)] leading-none font-semibold text-brand tabular-nums">
            {format.number(right)}
          </strong>{" "}
          {t("right", { count: right })}
        </p>
        <p className="flex items-center gap-[1vmin] text-[max(3.5vmin,1rem)] font-medium">
          <Star aria-hidden className="size-[1.2em] fill-sun text-sun-dark" />
          {t("goal", { goal })}
        </p>
      </div>
      <div aria-hidden className="h-[max(3vmin,0.75rem)] overflow-hidden rounded-full bg-white">
        <div
          className="h-full rounded-full bg-brand motion-safe:transition-[width] motion-safe:duration-1000"
          style={{ width: `${(100 * (right % GOAL_STEP)) / GOAL_STEP}%` }}
        />
      </div>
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
      <SharedCount right={view.rightToday} />
    </dialog>
  );
}
