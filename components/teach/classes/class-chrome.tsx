"use client";

import clsx from "clsx";
import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import { useEffect, useRef, type ReactNode } from "react";

/** `under` lists pages that have no tab of their own and highlight this one. */
const TABS = [
  { segment: "", label: "Progress", under: ["prompts", "games"] },
  { segment: "live", label: "Live" },
  { segment: "skills", label: "Skills" },
  { segment: "assignments", label: "Assignments" },
  { segment: "tables", label: "Tables" },
  { segment: "students", label: "Students", under: ["import"] },
  { segment: "cards", label: "Cards", writersOnly: true },
  { segment: "print", label: "Print" },
  { segment: "export", label: "Export" },
  { segment: "settings", label: "Settings" },
];

interface Props {
  classId: string;
  canWrite: boolean;
  heading: ReactNode;
  /** Shown under the tabs. */
  children: ReactNode;
}

export function ClassChrome({ classId, canWrite, heading, children }: Props): ReactNode {
  const open = useSelectedLayoutSegment() ?? "";
  const row = useRef<HTMLUListElement>(null);

  // Keeps the current tab in view on a phone. `scrollIntoView` would also scroll the page and move the keyboard's
  // starting point.
  useEffect(() => {
    const list = row.current;
    const tab = list?.querySelector<HTMLElement>("[aria-current]");
    if (!list || !tab) return;
    const observer = new ResizeObserver(() =>
      list.scrollTo({ left: tab.offsetLeft - (list.clientWidth - tab.clientWidth) / 2 }),
    );
    observer.observe(list);
    return () => observer.disconnect();
  }, [open]);

  if (open === "projector") return null;
  return (
    <div className="mb-5 flex flex-col gap-2 print:hidden">
      {heading}
      <nav aria-label="Class" className="border-b border-line">
        <ul ref={row} className="relative -mb-px flex overflow-x-auto [scrollbar-width:thin]">
          {TABS.filter((tab) => canWrite || !tab.writersOnly).map(({ segment, label, under }) => {
            const current = segment === open || under?.includes(open);
            return (
              <li key={segment}>
                <Link
                  href={`/teach/classes/${classId}${segment && `/${segment}`}`}
                  prefetch={false}
                  aria-current={current ? "page" : undefined}
                  className={clsx(
                    "flex min-h-11 items-center border-b-3 px-2.5 text-sm font-medium -outline-offset-3 lg:px-3.5 lg:text-base",
                    current ? "border-brand text-brand" : "border-transparent text-muted hover:text-ink",
                  )}
                >
                  {label}
                </Link>
              </li>
            );
          })}
        </ul>
      </nav>
      {children}
    </div>
  );
}
