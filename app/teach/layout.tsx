import Link from "next/link";
import type { ReactNode } from "react";
import { Logo } from "@/components/ui/logo";
import { warningsFor } from "@/lib/server/platform/disk/warnings";
import { teacherForPage } from "@/lib/server/requests/page";
import { maySeeSchool } from "@/lib/server/school/view-school";
import { TopBarLinks } from "@/components/teach/top-bar/top-bar-links";
import { Warnings } from "@/components/teach/top-bar/warnings";

export default async function TeachLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const actor = await teacherForPage();
  const { isAdmin } = actor;
  return (
    <>
      <a href="#content" className="sr-only focus:not-sr-only focus:absolute focus:bg-white focus:p-3">
        Skip to the content
      </a>
      <header className="border-b border-line bg-white print:hidden">
        <div className="mx-auto flex max-w-7xl items-center justify-between gap-2 px-3 py-1 sm:px-6">
          <Link href="/teach" prefetch={false} className="flex">
            <Logo className="text-lg" />
          </Link>
          <TopBarLinks isAdmin={isAdmin} seesSchool={await maySeeSchool(actor)} />
        </div>
      </header>
      <main id="content" className="mx-auto max-w-7xl px-3 py-4 sm:px-6 print:max-w-none print:p-0">
        <Warnings first={warningsFor({ isAdmin })} />
        {children}
      </main>
    </>
  );
}
