"use client";

import clsx from "clsx";
import Link from "next/link";
import { useSelectedLayoutSegments } from "next/navigation";
import type { ReactNode } from "react";
import { Pills } from "@/components/teach/reports/pills";
import { classAddress } from "@/lib/reports/addresses";
import { shows, TABS } from "./tabs";

interface Props {
  classId: string;
  canWrite: boolean;
  heading: ReactNode;
  /** Shown under the tabs. */
  children: ReactNode;
}

export function ClassChrome({ classId, canWrite, heading, children }: Props): ReactNode {
  const open = useSelectedLayoutSegments()?.join("/") ?? "";
  if (open === "projector") return null;
  const current = TABS.find(({ views }) => views.some((view) => shows(view, open)));
  const views = current?.views
    .filter(({ writersOnly }) => canWrite || !writersOnly)
    .map((view) => ({ name: view.name, href: classAddress(classId, view.path), current: shows(view, open) }));
  return (
    <div className="-mt-1 mb-3 flex flex-col gap-1 print:hidden">
      {heading}
      <div className="flex flex-col justify-between gap-2 border-line lg:flex-row lg:items-center lg:border-b">
        <nav aria-label="Class" className="border-line max-lg:border-b">
          <ul className="-mb-px flex max-sm:justify-between">
            {TABS.map((tab) => (
              <li key={tab.name}>
                <Link
                  href={classAddress(classId, tab.views[0].path)}
                  prefetch={false}
                  aria-current={tab === current ? "page" : undefined}
                  className={clsx(
                    "flex min-h-11 items-center border-b-3 px-1 text-sm font-medium whitespace-nowrap -outline-offset-3 sm:px-3.5 sm:text-base",
                    tab === current
                      ? "border-brand text-brand"
                      : "border-transparent text-muted hover:text-ink",
                  )}
                >
                  {tab.name}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
        {current && views && <Pills label={current.name} links={views} />}
      </div>
      {children}
    </div>
  );
}
