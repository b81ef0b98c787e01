import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Logo } from "@/components/ui/logo";
import type { SearchParams } from "@/lib/reports/filters";
import type { ClassParams } from "@/lib/server/requests/class-for-page";
import { PrintButton } from "./print-button";

export type PrintParams = ClassParams & { searchParams: Promise<SearchParams> };

/** Reads `?student=a,b`. An empty list means the whole class. */
export function studentIdsIn({ student }: SearchParams): string[] {
  return [student ?? []]
    .flat()
    .flatMap((ids) => ids.split(","))
    .filter(Boolean);
}

interface PrintoutProps {
  /** Where Back leads. */
  back?: string;
  about: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A preview of the sheets, under a toolbar that is not printed. */
export function Printout({ back, about, actions, children }: PrintoutProps): ReactNode {
  return (
    <div className="mx-auto max-w-[210mm] print:max-w-none">
      <style>{"@page { margin: 12mm }"}</style>
      <div className="mb-4 flex flex-wrap items-center gap-2 print:hidden">
        <p className="mr-auto text-muted">{about}</p>
        {back && <LinkButton href={back}>Back</LinkButton>}
        {actions}
        <PrintButton />
      </div>
      <div
        role="region"
        aria-label="Pages to print"
        tabIndex={0}
        className="overflow-x-auto print:overflow-visible"
      >
        {children}
      </div>
    </div>
  );
}

interface SheetProps {
  locale: string;
  title: string;
  subtitle?: string;
  children: ReactNode;
}

/** One page. It is as wide as A4 allows and as tall as Letter allows, so it fits both. */
export function Sheet({ locale, title, subtitle, children }: SheetProps): ReactNode {
  return (
    <article
      lang={locale}
      className="mx-auto mb-4 box-content flex min-h-[242mm] w-[184mm] flex-col gap-4 border border-line bg-white p-[12mm] text-sm [print-color-adjust:exact] not-first:break-before-page print:mb-0 print:border-0 print:p-0"
    >
      <div className="flex items-start justify-between gap-4 border-b-2 border-brand pb-2">
        <div className="min-w-0">
          <h2 className="line-clamp-2 text-2xl font-semibold wrap-anywhere">{title}</h2>
          {subtitle && <p className="line-clamp-2 text-muted wrap-anywhere">{subtitle}</p>}
        </div>
        <Logo className="shrink-0 text-lg" />
      </div>
      {children}
    </article>
  );
}

export function NobodyToPrintFor({ base, canWrite }: { base: string; canWrite: boolean }): ReactNode {
  const add = (
    <LinkButton tone="primary" href={`${base}/import`}>
      Add students
    </LinkButton>
  );
  return (
    <EmptyState title="No students yet" action={canWrite && add}>
      Each student gets a page of their own.
    </EmptyState>
  );
}
